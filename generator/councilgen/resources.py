"""Where the bundled specs, templates and cases are: inside a wheel, or at the top of a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_ROOT = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent.parent

SPECS = _ROOT / "spec"
TEMPLATES = _ROOT / "templates"
SCHEMA = SPECS / "council.schema.json"
CASES = _ROOT / "cases"


def bundled() -> dict[str, Path]:
    """The bundled councils' files, by name."""
    return {path.stem: path for path in sorted(SPECS.glob("*.yaml"))}
