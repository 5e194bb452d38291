from collections.abc import Sequence

from ossbench.cli.arguments import command_parser
from ossbench.contract.hooks import KINDS


def main(arguments: Sequence[str]) -> int:
    """Run the contract checks on an installed component, and return 1 if any fails."""
    parser = command_parser("check-plugin")
    parser.add_argument("name", help="an installed component's name, or FILE.py:NAME")
    parser.add_argument("parameters", nargs="*", metavar="parameter=value")
    parser.add_argument("--kind", choices=KINDS, help="the kind, if several have that name")
    options = parser.parse_intermixed_args(arguments)

    from ossbench.authoring.checks import findings, installed_components
    from ossbench.config.overrides import expand
    from ossbench.reports.table import Table

    (overrides,) = expand(options.parameters, ("path", "root", "model"), sweep=False)
    parameters = {override.key: override.value for override in overrides}
    rows = [
        (f"{kind}={options.name}", check, f"FAILED: {problem}" if problem else "ok")
        for kind, component in installed_components(options.name, options.kind, parameters).items()
        for check, problem in findings(kind, component)
    ]
    Table(("component", "check", "outcome"), rows).print()
    return int(any(outcome != "ok" for _, _, outcome in rows))
