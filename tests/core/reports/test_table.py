import pytest
from markdown_it import MarkdownIt

from ossbench import Curve
from ossbench.reports.curves import draw_curves
from ossbench.reports.latex import latex_text
from ossbench.reports.table import Table


@pytest.mark.parametrize(
    "text", ["a|b", "*a*", "_a_ b_c", "<b>", "[a](b)", "`a`", "a\\", "&amp;", "~~a~~"]
)
def test_markdown_cells_render_as_their_text(text):
    tokens = MarkdownIt("js-default", {"html": True}).parse(Table(["h"], [[text]]).markdown())
    cell = [token for token in tokens if token.type == "inline"][-1]
    assert [(child.type, child.content) for child in cell.children] == [("text", text)]


def test_latex_has_no_active_character():
    assert latex_text("\\input{a_b} 5% $&#\n") == r"\textbackslash{}input\{a\_b\} 5\% \$\&\# "


def test_the_terminal_gets_no_markup_or_control_code(capsys):
    Table(["h"], [["[red]a[/red] :smile: \x1b[2J"]]).print()
    assert "[red]a[/red] :smile:  [2J" in capsys.readouterr().out


def test_a_legend_keeps_dollars_and_underscores():
    curve = Curve(title="t", x_label="x", y_label="y", x=[0, 1], y=[0, 1])
    figure, _ = draw_curves([curve], [r"_a $\nonsense$"])
    figure.savefig("plot.png")
    assert [text.get_text() for text in figure.legends[0].get_texts()] == [r"_a $\nonsense$"]
