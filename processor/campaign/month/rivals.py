"""The rivals' orders for the open month, as the GM reads them."""

from processor.campaign.month.order_files import Gathered
from processor.reading.context import Context
from processor.reading.orders.reading import OrdersAsRead
from processor.reports.words.typing_out import as_typed, typed_out


def rivals_readings(gathered: Gathered, context: Context) -> list[OrdersAsRead]:
    """Each as if it had been read from a file, which the GM can save to take its place."""
    name = context.cast.name_of
    return [
        OrdersAsRead(
            f"{slug} (rival)",
            f"character: {as_typed(name(slug))}\n{typed_out(gathered.orders[slug], name)}",
            slug,
            gathered.orders[slug],
            is_a_rivals=True,
        )
        for slug in gathered.rivals
    ]
