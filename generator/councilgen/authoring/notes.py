"""What an import tells its user."""

from typing import Literal, get_args

Heading = Literal["Skipped", "Inconsistent", "Changed", "Dropped"]


class Notes:
    """An import's remarks by heading: each once, with all the files that it concerns."""

    def __init__(self) -> None:
        self._remarks: dict[Heading, dict[str, dict[str, None]]] = {name: {} for name in get_args(Heading)}

    def add(self, heading: Heading, remark: str, *files: str) -> None:
        self._remarks[heading].setdefault(remark, {}).update(dict.fromkeys(files))

    def lines(self) -> list[str]:
        lines = []
        for heading, remarks in self._remarks.items():
            if remarks:
                lines += ["", f"{heading}:"]
                lines += [f"  {remark} ({', '.join(files)})" for remark, files in remarks.items()]
        return lines
