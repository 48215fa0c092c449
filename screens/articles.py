"""An article of the manual or the index, ready to print."""

from rich.console import RenderableType
from rich.markdown import Markdown
from rich.text import Text

from rules.core.manual import MANUAL
from rules.core.wording import Article


def article_text(article: Article) -> RenderableType:
    """Only our own manual is Markdown: an index entry may be an owner's text, and stays text."""
    return Markdown(article.text, hyperlinks=False) if article.group == MANUAL else Text(article.text)
