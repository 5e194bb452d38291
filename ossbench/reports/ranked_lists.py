"""Pictures of a few queries with their first answers."""

from ossbench.reports.document import Card, Section
from ossbench.reports.method_runs import MethodRuns
from ossbench.reports.photographs import photographs


def ranked_list_sections(method: MethodRuns) -> list[Section]:
    """Return the section on the ranked lists of a method's first run, if it kept any."""
    result = method.first
    cards = []
    for listed in result.ranked_lists:
        names = [listed["query"], *listed["answers"]]
        marks = ["query", *("right" if right else "wrong" for right in listed["right"])]
        lines = [listed["query"]]
        if not (images := photographs(result, names, True)):
            lines += [f"{mark}: {name}" for name, mark in zip(names[1:], marks[1:], strict=True)]
        cards.append(Card(lines, images, marks))
    text = (
        f"These {len(cards)} queries were drawn at random from those with a mate, whatever their "
        "results, and are the same for every method on this test. Each is followed by its first "
        "answers."
    )
    return [Section(f"Ranked lists of {method.name}", [text], cards=cards)] if cards else []
