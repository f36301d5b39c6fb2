"""The worksheet, and the GM's own rulings."""

from flask import Blueprint, abort, request

from processor.campaign.editing.grid import grid_of, save_grid, worksheet_files
from processor.campaign.editing.rulings import (
    KINDS_OF_RULING,
    add_ruling,
    keys_of_ruling,
    remove_ruling,
    ruling_at,
    rulings_file,
    rulings_path,
    rulings_text,
    save_rulings_text,
)
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.queries.roll import roll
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

pages = Blueprint("rulings", __name__)


@pages.route("/rulings", methods=FORM)
def grid() -> Answer:
    files = worksheet_files(campaign())
    if is_sent():
        with attempt(), editing(*files) as folder:
            blank = save_grid(folder, request.form).blank
            return see("rulings.grid", f"The rulings are saved, with {blank or 'none'} still to make.")
    shown, it = stamp(*files), grid_of(campaign())
    return page("grid", stamp=shown, it=it, stranded=it.stranded(request.form), month=campaign().month)


@pages.route("/rulings/own", methods=FORM)
def other() -> Answer:
    path, rolled = rulings_path(campaign()), None
    if is_sent():
        with attempt(), editing(path) as folder:
            remove_ruling(folder, request.form.get("line", 0, int))
            return see("rulings.other", "The ruling is taken out.")
    elif "dice" in request.args:
        with attempt():
            rolled = roll(campaign(), request.args["dice"], request.args.get("label", ""))
    return page(
        "rulings", stamp=stamp(path), it=rulings_file(campaign()), rolled=rolled, code=campaign().code
    )


@pages.route("/rulings/own/<section>", methods=FORM)
def ruling(section: str) -> Answer:
    if section not in KINDS_OF_RULING:
        abort(404)
    line = request.args.get("line", type=int)
    # A new ruling overwrites nothing, so it does not mind what else has been entered meanwhile.
    subjects = [rulings_path(campaign())] if line else []
    if is_sent():
        with attempt(), editing(*subjects) as folder:
            add_ruling(folder, section, request.form.to_dict(flat=False), line)
            return see("rulings.other", "The ruling is entered.")
    return page(
        "ruling",
        stamp=stamp(*subjects),
        section=section,
        keys=keys_of_ruling(campaign(), section),
        written=ruling_at(campaign(), line).given if line and not is_sent() else {},
        names=[who.name for who in OpenMonth(campaign()).state.characters.values()],
    )


@pages.route("/rulings/text", methods=FORM)
def text() -> Answer:
    path = rulings_path(campaign())
    if is_sent():
        with attempt(), editing(path) as folder:
            save_rulings_text(folder, request.form.get("text", ""))
            return see("rulings.other", "The rulings are saved.")
    return page("text", stamp=stamp(path), title="Your rulings, as text", text=rulings_text(campaign()))
