import pytest

from processor.reading.orders.reader import OrderReader
from processor.reports.values import orders_json
from tests.reading.mature import MAY, context_of, found_mature


class Mature:
    """Reads orders in the mature campaign. Those of a writer begin on line 2."""

    def __init__(self, context):
        self.context, self.reader = context, OrderReader(context)

    def read(self, text, writer="OO"):
        return self.reader.read(f"character: {writer}\n{text}", "", MAY)

    def orders(self, text, writer="OO"):
        """As JSON, without the character."""
        given = orders_json(self.read(text, writer).orders, self.context.cast.name_of)
        return {key: value for key, value in given.items() if key != "character"}

    def means(self, text, keyed, writer="OO"):
        assert self.read(keyed, writer).problems == []
        return self.orders(text, writer) == self.orders(keyed, writer) != {}

    def said(self, text, writer="OO"):
        return " ".join(problem.message for problem in self.read(text, writer).problems)


@pytest.fixture(scope="session")
def mature(tmp_path_factory):
    return Mature(context_of(found_mature(tmp_path_factory.mktemp("mature") / "paris")))
