"""Email addresses, and street addresses that are said to be someone's home."""

import re
from collections.abc import Iterator

from judgekit.core.personal.finding import Finding, lead

_EMAIL = re.compile(
    r"(?<![A-Za-z0-9À-ž._%+-])[._%+-]*+(?P<all>(?P<box>[A-Za-z0-9À-ž._%+-]++(?:'[A-Za-z._-]++)?)"
    r"@(?:[A-Za-z0-9À-ž-]{1,63}\.){1,8}(?P<top>[A-Za-z]{2,24}))"
)
#: Mailboxes of a role, which a company publishes, and those that stand in for a real one.
_NOBODY = re.compile(
    r"(?:[a-z]{2,4}[._-](?=support|sales|info|help))?"
    r"(?:appointments?|reception|pharmacy|clinic|alerts?|notifications?|newsletter|marketing|dev"
    r"|partners|finance|compliance|it|ops|deploy|bot|user\d|support[._-]\w+"
    r"|(?:tech|it)[._-]?support|service[._-]?desk|[a-z]+[._-]team|customer[._-]?[a-z]+|warranty"
    r"|admissions|registrar|payroll|tickets|bugs|invoices|recruiting|events"
    r"|support|help(?:desk)?|info|contact|hello|sales|billing|accounts?|admin|office|team|press"
    r"|media|careers|jobs|hr|legal|privacy|dpo|security|abuse|service|care|orders|returns|refunds"
    r"|bookings?|reservations|feedback|complaints|claims|[ei]nquiries"
    r"|no-?reply|do-?not-?reply|(?:post|web)master|git|root|ubuntu|ec2-user"
    r"|you|your[\w.-]*|name|user(?:name)?|e?mail|someone|example|test|foo|recipient|sender|x+"
    r"|first(?:name)?[._]?last(?:name)?)(?:\+.*)?",
    re.IGNORECASE,
)
#: A domain that is kept for examples. Test data uses it for people too, so it needs a second sign.
_EXAMPLE_DOMAIN = re.compile(r"[@.](?:example|domain|company)\.(?:com|org|net)$")
_EXAMPLE_WORDS = re.compile(r"`|\b(?:example|like|such as|format)\b|e\.g\.|[=(] ?[\"']$")
_LOGIN_COMMAND = re.compile(r"\b(?:ssh|scp|sftp|rsync) (?:[-~./]\S* |\S+\.\w+ |\d+ )*$")
_FILE_ENDINGS = ("png", "jpg", "jpeg", "gif", "svg", "webp", "js", "css", "service")

_STREET = re.compile(
    r"\b\d{1,5}[A-Za-z]?,? (?:[A-Z0-9][\w'.-]{0,20} ){1,4}(?:Street|St|Avenue|Ave|Road|Rd|Lane|Ln"
    r"|Drive|Dr|Court|Ct|Boulevard|Blvd|Way|Place|Pl|Terrace|Close|Crescent|Gardens|Circle|Row)\b"
    r"(?:\.?,(?: (?:[A-Z#][\w-]{0,20}|\d\w{0,9}))++){0,4}"
)
_HOME_WORDS = re.compile(
    r"\b(?:lives?|living|resides?|residing) (?:at|on|in)\W*$|\bhome (?:address|is at)"
    r"|\b(?:his|her|my|your|residential|(?:customer|patient|client|user|tenant)(?:'s)?)"
    r"[ _](?:\w+ )?address|(?<!our )\b(?:home|shipping|billing|delivery)[ _]?address"
)


def emails(text: str) -> Iterator[Finding]:
    """People's email addresses."""
    for match in _EMAIL.finditer(text) if "@" in text else ():
        is_masked = text[match.start() - 1 : match.start()] in ("*", "•") and _follows_letter(
            text, match.start()
        )
        words = lead(text, match.start())
        is_example = _EXAMPLE_DOMAIN.search(match[0]) and _EXAMPLE_WORDS.search(words)
        is_code = _LOGIN_COMMAND.search(words) or text.startswith("()", match.end())
        is_other = is_masked or is_example or is_code or match["top"] in _FILE_ENDINGS
        if not (is_other or _NOBODY.fullmatch(match["box"])):
            yield Finding(*match.span("all"), "email")


def addresses(text: str) -> Iterator[Finding]:
    """Street addresses after words that make them a home. A model finds the others."""
    for match in _STREET.finditer(text):
        if _HOME_WORDS.search(lead(text, match.start())):
            yield Finding(*match.span(), "address")


def _follows_letter(text: str, start: int) -> bool:
    """Whether the stars before `start` hide a part of a word, and are not Markdown's bold."""
    return bool(re.search(r"(?<![^\s(])\w{1,3}[*•]{2,}$", lead(text, start)))
