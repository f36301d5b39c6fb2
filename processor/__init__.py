"""Ten Paces: a turn processor for play-by-email duelling campaigns. `__all__` is its whole public API."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from processor.campaign.api import Campaign, open_campaign
    from processor.problems import Refusal

__all__ = ["Campaign", "Refusal", "open_campaign"]


def __getattr__(name: str) -> object:
    # On first use, so that the command's --help does not wait for SQLAlchemy.
    from importlib import import_module

    if name not in __all__:
        raise AttributeError(name)
    return getattr(
        import_module("processor.problems" if name == "Refusal" else "processor.campaign.api"), name
    )
