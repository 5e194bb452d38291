"""What "Multiple One-Shots for Utilizing Class Label Information" claims to have shown."""

from ossbench.reproduce.multishot import paper_accuracy, table_1_cell
from ossbench.reproduce.verdicts import Claim, Contrast, alike, not_much_better

_ID, _POSE, _BOTH = (f"ITML + MultOSS {sets}" for sets in ("ID", "pose", "ID + pose"))
_HYBRID = "experiment=hybrid"
_RESTRICTED = "experiment=hybrid_restricted"


def _hybrid_against_member(column: str, descriptor: str, row: str) -> Contrast:
    sets = "multi_oss_id" if row == _ID else "multi_oss_pose"
    alone = f"{_HYBRID} systems=null descriptor={descriptor} normalize=sqrt similarity={sets}"
    gain = 0.8950 - paper_accuracy(row, column)
    return Contrast(f"Hybrid minus {row}, {column}", _HYBRID, alone, gain)


def claims(settings: str) -> list[Claim]:
    """List the claims. Those about Table 1 use √LBP, unless they name other descriptors."""

    def job(row: str, column: str = "√LBP") -> str:
        return " ".join(table_1_cell(row, column, settings))

    def rows(first: str, second: str, column: str = "√LBP") -> Contrast:
        gain = paper_accuracy(first, column) - paper_accuracy(second, column)
        name = f"{first} minus {second}, {column}"
        return Contrast(name, job(first, column), job(second, column), gain)

    def columns(first: str, second: str) -> Contrast:
        gain = paper_accuracy(_ID, first) - paper_accuracy(_ID, second)
        return Contrast(f"{first} minus {second}, {_ID}", job(_ID, first), job(_ID, second), gain)

    def varied(row: str, override: str) -> Contrast:
        return Contrast(f"{row} with {override} minus without", f"{job(row)} {override}", job(row))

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
        Claim("The square root helps", [columns("√LBP", "LBP"), columns("√SIFT", "SIFT")]),
        Claim(
            "√LBP and √SIFT beat the patch descriptors",
            [columns(a, b) for a in ("√LBP", "√SIFT") for b in ("TPLBP", "FPLBP")],
        ),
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
            "The PCA dimension matters little",
            [varied(_BOTH, f"metric.n_components={count}") for count in (100, 200)],
            alike,
        ),
        Claim(
            "The hybrid beats its best members",
            [
                _hybrid_against_member(column, descriptor, sets)
                for column, descriptor in (("√LBP", "lbp_fine"), ("√SIFT", "sift_fine"))
                for sets in (_ID, _POSE)
            ],
        ),
        Claim(
            "With identities, one descriptor beats the restricted hybrid",
            [
                Contrast(
                    f"{_ID} minus the restricted hybrid", job(_ID), _RESTRICTED, 0.8517 - 0.8398
                )
            ],
        ),
        Claim(
            "With identities, the hybrid beats the restricted one",
            [Contrast("Hybrid minus the restricted hybrid", _HYBRID, _RESTRICTED, 0.8950 - 0.8398)],
        ),
        Claim(
            "The aligned fiducial points alone beat chance",
            [Contrast("Coordinates minus chance", "experiment=coordinates", 0.5, 0.1058)],
        ),
    ]
