"""Discord's markdown as HTML. It is not CommonMark: lines stay lines, `__` underlines and `-#` is small."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from html import escape

_LINE_KINDS = {
    "### ": "h3",
    "## ": "h2",
    "# ": "h1",
    "-# ": "small",
    "> ": "blockquote",
    "- ": "li",
    "* ": "li",
}
_INLINE = re.compile(
    r"""\\(?P<escaped>[^0-9A-Za-z\s])
    | (?P<ticks>``?)(?P<code>.+?)(?P=ticks)
    | <a?:(?P<emoji_name>\w+):(?P<emoji>\d+)>
    | <t:(?P<time>-?\d+)(?::(?P<style>[a-zA-Z]))?>
    | <[@\#]!?(?P<mention>\d+)>
    | </(?P<command>[\w -]+):\d+>
    | \[(?P<label>(?:\\.|[^\]\\])+)\]\(<?(?P<target>https?://[^\s)>]+)>?\)
    | <?(?P<address>https?://[^\s<>]*[^\s<>.,:;"')\]])>?
    | \*\*(?P<strong>(?:\\.|[^\\])+?)\*\*(?!\*)
    | __(?P<u>(?:\\.|[^\\])+?)__(?!_)
    | ~~(?P<s>(?:\\.|[^\\])+?)~~
    | \*(?=\S)(?P<em>(?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)
    | \b_(?P<i>(?:\\.|[^\\_])+?)_\b""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Markup:
    mentions: Mapping[int, str]
    """What stands for each person and channel."""
    files: str
    """Where the page finds pictures."""
    command_name: Callable[[str], str]

    def html(self, text: str) -> str:
        parts = re.split(r"\n?```(?:\w*\n)?(.*?)\n?```\n?", text.strip(), flags=re.DOTALL)
        return "".join(
            f"<pre>{escape(part)}</pre>" if at % 2 else "".join(map(self._line, part.splitlines()))
            for at, part in enumerate(parts)
        )

    def emoji(self, number: object) -> str:
        return f'<img class="emoji" src="{self.files}/emojis/{number}.png" alt="">'

    def _line(self, line: str) -> str:
        start = next((start for start in _LINE_KINDS if line.startswith(start)), "")
        tag = _LINE_KINDS.get(start, "p")
        return f"<{tag}>{self._inline(line.removeprefix(start)) or '<br>'}</{tag}>"

    def _inline(self, text: str) -> str:
        html, at = "", 0
        for found in _INLINE.finditer(text):
            html += escape(text[at : found.start()]) + self._span(found)
            at = found.end()
        return html + escape(text[at:])

    def _span(self, found: re.Match[str]) -> str:
        kind = str(found.lastgroup)
        text = found[kind]
        match kind:
            case "escaped":
                return escape(text)
            case "code":
                return f"<code>{escape(text)}</code>"
            case "emoji":
                return self.emoji(text)
            case "time" | "style":
                return f'<time data-at="{found["time"]}" data-style="{found["style"] or "f"}"></time>'
            case "mention":
                return f'<span class="mention">{escape(self.mentions.get(int(text), "@?"))}</span>'
            case "command":
                return f'<button class="mention command">/{escape(self.command_name(text))}</button>'
            case "target" | "address":
                label = self._inline(found["label"]) if found["label"] else escape(text)
                return f'<a href="{escape(text)}" target="_blank" rel="noreferrer">{label}</a>'
        return f"<{kind}>{self._inline(text)}</{kind}>"
