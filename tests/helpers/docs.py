import re

from tests.helpers.server import ROOT

PAGES = ["README.md", "CONTRIBUTING.md", *sorted(f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def code_blocks(page, language, server):
    """A page's blocks of one language, pointed at the test's server."""
    blocks = re.findall(f"^```{language}\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE)
    return [block.replace("localhost:8000", f"127.0.0.1:{server.port}") for block in blocks]
