"""Players' orders, beside what was understood."""

from flask import Blueprint, request

from processor.campaign.editing.orders import (
    file_of_the_month,
    files_put_aside,
    mend_orders,
    order_set,
    order_sets,
    paste_orders,
    put_aside,
    put_back,
    receipt_of,
    text_of_a_rival,
)
from processor.campaign.folder.paths import Folder
from processor.desk.answers import (
    FORM,
    Answer,
    attempt,
    campaign,
    editing,
    is_sent,
    page,
    see,
    stamp,
)

pages = Blueprint("orders", __name__)


@pages.route("/orders", methods=FORM)
def listed() -> Answer:
    if is_sent():
        with attempt(), editing("orders") as folder:
            if "back" in request.form:
                return see("orders.listed", f"{put_back(folder, request.form['back']).name} is put back.")
            return _put_aside(folder, request.form.get("aside", ""))
    shown, (sets, others), aside = stamp("orders"), order_sets(campaign()), files_put_aside(campaign())
    return page("orders", stamp=shown, sets=sets, others=others, aside=aside, month=campaign().month)


@pages.route("/orders/file/<name>", methods=FORM)
def one(name: str) -> Answer:
    path = file_of_the_month(campaign(), name)
    if is_sent() and "try" not in request.form:
        with attempt(), editing(path) as folder:
            if "aside" in request.form:
                return _put_aside(folder, name)
            mend_orders(folder, name, request.form.get("text", ""))
            return see("orders.one", "The orders are saved, and the earlier ones are kept.", name=name)
    shown, it = stamp(path), order_set(campaign(), name)
    receipt = receipt_of(campaign(), request.form.get("text", "")) if is_sent() else it.receipt
    return page("order", stamp=shown, file=name, text=it.text, receipt=receipt, rival="")


@pages.route("/orders/new", methods=FORM)
def paste() -> Answer:
    text = request.form.get("text", "")
    if is_sent() and "try" not in request.form:
        with attempt(), editing() as folder:
            path = paste_orders(folder, text, "replace" in request.form)
            return see("orders.one", "The orders are filed.", name=path.name)
    name = request.args.get("for", "")
    of_a_rival = name and text_of_a_rival(campaign(), name)
    opening = of_a_rival or f"character: {name}\n" * bool(name)
    receipt = receipt_of(campaign(), text if is_sent() else opening) if is_sent() or of_a_rival else None
    return page("order", stamp=stamp(), file="", text=opening, receipt=receipt, rival=of_a_rival and name)


def _put_aside(folder: Folder, name: str) -> Answer:
    put_aside(folder, name)
    return see("orders.listed", f"{name} is put aside. You can put it back, below.")
