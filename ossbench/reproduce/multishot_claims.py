"""What "Multiple One-Shots for Utilizing Class Label Information" claims to have shown."""

from ossbench.reproduce.multishot import paper_accuracy, table_1_cell
from ossbench.reproduce.verdicts import Claim, Versus, alike, not_much_better

_ID, _POSE, _BOTH = (f"ITML + MultOSS {sets}" for sets in ("ID", "pose", "ID + pose"))


def claims(settings: str) -> list[Claim]:
    """A claim about Table 1 is tested on √LBP, the paper's chosen descriptor, or as it says."""

    def job(row: str, column: str = "√LBP") -> str:
        return " ".join(table_1_cell(row, column, settings))

    def rows(first: str, second: str, column: str = "√LBP") -> Versus:
        gain = paper_accuracy(first, column) - paper_accuracy(second, column)
        name = f"{first} less {second}, {column}"
        return Versus(name, job(first, column), job(second, column), gain)

    def root(column: str) -> Versus:
        gain = paper_accuracy(_ID, f"√{column}") - paper_accuracy(_ID, column)
        return Versus(f"√{column} less {column}", job(_ID, f"√{column}"), job(_ID, column), gain)

    def varied(row: str, override: str) -> Versus:
        return Versus(f"{row} with {override}, less without", f"{job(row)} {override}", job(row))

    return [
        Claim("One-shot scores beat Euclidean distance", [rows("OSS", "Euclidean")]),
        Claim("ITML beats Euclidean distance", [rows("ITML", "Euclidean")]),
        Claim("ITML adds to one-shot scores", [rows("ITML + OSS", "OSS")]),
        Claim("One-shot scores add to ITML", [rows("ITML + OSS", "ITML")]),
        Claim("After ITML, identity sets beat one set", [rows(_ID, "ITML + OSS")]),
        Claim("After ITML, pose sets beat one set", [rows(_POSE, "ITML + OSS")]),
        Claim("Pose sets add to identity sets", [rows(_BOTH, _ID)]),
        Claim(
            "Both kinds of set together are not much better than either",
            [rows(_BOTH, _ID), rows(_BOTH, _POSE)],
            not_much_better,
        ),
        Claim(
            "Without ITML, neither kind is much better than one set",
            [rows("MultOSS ID", "OSS"), rows("MultOSS pose", "OSS")],
            not_much_better,
        ),
        Claim(
            "The system beats ITML alone with the other descriptors too",
            [rows(_ID, "ITML", column) for column in ("√SIFT", "TPLBP", "FPLBP")],
        ),
        Claim("The square root helps", [root("LBP"), root("SIFT")]),
        Claim("20 pose bins beat 10", [varied(_POSE, "pose.bins=20")]),
        Claim(
            "The number of identity sets and their least size matter little",
            [
                varied(_ID, f"similarity.{change}")
                for change in ("people=12", "people=27", "min_images=5", "min_images=15")
            ],
            alike,
        ),
        Claim(
            "The aligned fiducial points alone beat chance",
            [Versus("Coordinates less chance", "experiment=coordinates", 0.5, 0.1058)],
        ),
    ]
