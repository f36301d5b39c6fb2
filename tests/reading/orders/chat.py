"""Sentences that use the words of orders, and are none."""

import random

DEEDS = (
    "borrow {n}", "borrow {n} crowns from the shylocks", "repay {n}", "repay my loan", "pay {him} {n}",
    "pay {n} to {him}", "pay {n} to {him} for the horse", "give {him} {n} Cr", "second {him}",
    "challenge {him}", "challenge {him} to a duel", "challenge {him} for his insolence",
    "accept {him}'s challenge", "refuse {him}", "apologise to {him}", "insult {him}", "buy {rank}",
    "buy duelling pistols", "join {club}", "leave Blue Gables", "resign my commission", "sell my house",
    "volunteer", "volunteer my regiment", "volunteer for the front", "use reckless bravery 2",
    "poltroon up to 11", "apply for Brigade Major", "ask the Major to resign",
    "use my class 3 favour against {him}", "appoint {him} as Brigade Major", "dismiss {him}",
    "live conspicuously", "admit all guests", "accept all challenges", "toady to {him} in week 2",
    "court Diane in week 1", "practise rapier all month", "visit my club in weeks 1 and 2",
)  # fmt: skip
QUESTIONS = (
    "Can I {do}?", "Should I {do}", "{Do}?", "{Do}?!", "Did I {do}", "Is it too late to {do}",
    "{Do}, or not?", "What happens if I {do}", "{Do} - is that allowed", "{Do}. Or should I?", "Why {do}",
    "Will I {do}", "Shall I {do}", "Do I {do}", "Will {him} {do}", "Happy to {do}?",
    "{Do} (is that wise?)", "Would it be mad to\n{do}", "Can I do this?\n\nIs it {n} to {do}",
)  # fmt: skip
DENIALS = (
    "Don't {do}", "Don’t {do}.", "Do not {do}", "Never {do}!", "I won't {do}", "I will not {do}", "dont {do}",
    "No need to {do}", "{Do}? No.", "{Do} - not", "{Do}. Only joking.", "{Do}. No, scrap that.",
    "Cancel {do}", "Will not {do}", "Not happy to {do}",
    "{Do} (not really)", "Whatever you hear, do not\n{do}", "I refuse to {do}",
    "{Do}\nActually no.", "Not this month: {do}", "Things I shall not do:\n- {Do}\n- {Other}",
    "I will neither {do} nor {other}", "{Do}, I don't think", "Please do not do the following.\n{Do}",
)  # fmt: skip
WISHES = (
    "I might {do}", "I may {do} next month.", "I wish I could {do}", "I'd like to {do}", "I hope to {do}",
    "Maybe {do}", "{Do}, perhaps", "{Do} next month", "{Do} (next month)", "{Do} one day", "I want to {do}",
    "{Do}. Maybe.", "Next month:\n{Do}\n{Other}", "Next month I will {do}", "Plans\n\n{Do}", "{Do} later",
    "I will {do} in August", "{Do} (in July)", "Ideas for the autumn:\n1. {Do}\n2. {Other}", "I could {do}",
)  # fmt: skip
CONDITIONS = (
    "If {him} is rude, {do}", "{Do} if {him} is rude", "{Do} unless the King objects", "{Do} (if I am fit)",
    "{Do} when I am rich", "Should it rain, {do}", "{Do}, provided that he asks", "{Do}\nif he asks nicely",
    "If he asks:\n{Do}\n{Other}", "{Do}. But only if he asks.", "{Do} after the war", "{Do}\nOnly if he asks",
    "{Do} and {other} if I can find the time", "In case of war, {do}", "{Do} [only if he pays 50 Cr]",
    "If it comes to that. {Do}", "{Do} or {other}, whichever is cheaper",
)  # fmt: skip
CHAT = (
    "{him} told me to {do}", "He wrote: {do}", '"{Do}", he said', '"{Do}"', "I forgot to {do} last month",
    "You can {do}, you know", "It was fun to {do}", "{Do} is what a fool does", "Dave says {do}",
    "Last month I wrote:\n{Do}", "Note to self: {do}", "GM: {do} seems dear", "> {Do}", "# {Do}", "| {Do}",
    "Cheers\nSam\n{Do}", "--\n{Do}", "Notes\n{Do}", "They all {do}", "My old GM let me {do} and {other}",
    "I have been thinking it over on the train and it seems to me a bad time to\n{do}",
    "Pay attention, {n} of you", "Second thoughts about {him}", "Join the club!", "Challenge accepted",
    "Challenge from {him}", "Insult to injury", "Second to none", "Resign yourself", "Give it a rest",
    "Fight on", "Week 1 was a disaster", "2 of us went to {club}", "Buy me a drink", "Leave it", "Accept it",
    "Sell out",
)  # fmt: skip
PRESS = (
    "press: {Do}!", "press: Gentlemen!\n{Do}.\n{Other}.", "BEGIN PRESS\n{Do}\nwk 1 duty\nEND PRESS",
    "to the gm: {do}\n{other}", "request: {Do}", "Press\n{Do}!", "For the press:\n\n{Do}\n\n{Other}",
    "Press -\n{Do}", "press: |\n  {Do}\n  IF injured\n  week 1 rest\n  ENDIF", "Letter to {him}:\n{Do}",
    "Rumour: the King is ill.\n{Do}",
)  # fmt: skip


def deed(dice):
    return dice.choice(DEEDS).format(
        n=dice.choice((20, 50, 100, 200)),
        him=dice.choice(("JJ", "PdB", "Colonel Joubert", "M. de Lagny", "Arnaud")),
        rank=dice.choice(("Captain", "Major")),
        club=dice.choice(("Hunter's", "Red Phillips", "Blue Gables")),
    )


def sentences(count, seed=1):
    """No two are alike."""
    dice, made = random.Random(seed), set()
    while len(made) < count:
        frame = dice.choice(dice.choice((QUESTIONS, DENIALS, WISHES, CONDITIONS, CHAT, PRESS)))
        do, other = deed(dice), deed(dice)
        said = {"do": do, "other": other, "Do": do[0].upper() + do[1:], "Other": other[0].upper() + other[1:]}
        text = frame.format(him="JJ", n=50, club="Hunter's", **said)
        made.add(dice.choice((text, text, text, text.lower(), text.upper())))
    return sorted(made)
