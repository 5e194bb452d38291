from collections.abc import Sequence

from ossbench.cli.arguments import command_parser, path, with_runs_flag


def main(arguments: Sequence[str]) -> int:
    parser = command_parser("verify", runs=True)
    parser.add_argument("model", help="a model folder or runs:/ID/model; loading trusts its author")
    parser.add_argument("left", type=path, help="an image file")
    parser.add_argument("right", type=path, help="another")
    options = parser.parse_args(with_runs_flag(arguments))

    from ossbench.tracking.models import load_model

    model = load_model(options.model, options.runs)
    score, same = model.verify(options.left, options.right)
    print(f"score: {score:.6f}\ndecision: {'same' if same else 'different'}")
    if model.synthetic:
        print("note: the model was trained on synthetic data")
    return 0
