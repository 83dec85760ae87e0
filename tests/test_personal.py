"""What the patterns find. Every value here is invented."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judgekit.core.personal.find import find
from judgekit.core.personal.redaction import redact

RANDOM = "q7Zt3Lm9Xw2Bv8Kc4Hn6Rd1Fy5Gp0Js7Ue3A"
PEM = f"-----BEGIN RSA PRIVATE KEY-----\n{RANDOM}\n{RANDOM}==\n-----END RSA PRIVATE KEY-----"
FOUND = [
    ("email", "Write to {}.", "ana.ruiz+shop@mailbox.co.uk"),
    ("email", "It is **{}**, I think", "d.o'neil@example.com"),
    ("email", "Mail {} today", "ana\u200b.ruiz＠mailbox.org"),
    ("phone", "He is on {} today.", "(415) 555-0134"),
    ("phone", "| Ana | {} |", "+44 7911 123456"),
    ("phone", "Her mobile is {}.", "07700 900123"),
    ("phone", "Try {} 24 hours a day.", "415-555-0134"),
    ("phone", "Our driver's private line is {}.", "+49 151 23456789"),
    ("phone", "Phone: {}", "555-123-4567"),
    ("phone", "Ana, {}, Lyon", "06 12 34 56 78"),
    ("phone", "Our records show {} for that account.", "415-555-0134"),
    ("phone", "The clinic can reach the patient at {}.", "4155550134"),
    ("phone", "Ana's number is {}.", "415 555 0134"),
    ("address", "Shipping address: {}", "221 Birch Lane, Dayton, OH 45402"),
    ("iban", "Use {} 2 days early.", "fr14 2004 1010 0505 0001 3m02 606"),
    ("card", "We charged {} 12/27.", "4539 1488 0343 6467"),
    ("card", "卡号{}已扣款", "4539148803436467"),
    ("card", "Amex: {}", "3782-822463-10005"),
    ("card", "It is {}.", "４５３９\u00a01488\u20110343 6467"),
    ("card", "The card is {} 2027.", "4539 1488 0343 6467"),
    ("card", "id,card\n7,{}", "4539148803436467"),
    ("card", "The card on the order is {}.", "4539 1488 0343 6467"),
    ("card", "In that case, {} will do.", "4539 1488 0343 6467"),
    ("phone", "Thanks for asking us, Ana is on {}.", "415-555-0134"),
    ("iban", "Pay {} by May 3.", "GB82 WEST 1234 5698 7654 32"),
    ("iban", "IBAN: {}.", "DE89370400440532013000"),
    ("national_id", "His number is {}.", "536-90-4399"),
    ("national_id", "Her SSN is {}.", "536904399"),
    ("national_id", "His Social Security number is {}.", "536 90 4399"),
    ("password", "Login: ana / pw: {}", "Tiger2291!"),
    ("national_id", "NI: {}", "JG 10 37 59 A"),
    ("national_id", "DNI {}", "54362315K"),
    ("national_id", "Passport number: {}", "X4827716"),
    ("password", "The password for the admin account is {}.", "Tr0ub4dor&3"),
    ("password", 'DB_PASSWORD="{}"', "swordfish"),
    ("password", "**Password:** {}", "hunter22"),
    ("password", "I have reset your password to `{}`.", "Winter-2031!"),
    ("password", "Your PIN is {}.", "4821"),
    ("api_key", "Use {}.", f"sk-ant-api03-{RANDOM}"),
    ("api_key", "GITHUB={}", f"ghp_{RANDOM}"),
    ("api_key", "id: {}", "AKIA" + "Q7ZTLMXWBVKCHNRD"),
    ("api_key", "Authorization: Bearer {}", RANDOM),
    ("private_key", "Here:\n{}\nKeep it safe.", PEM),
    ("connection_string", "Use `{}`.", "postgres://app:s3cr3tPw@db.internal:5432/shop"),
    ("address", "She lives at {}.", "14 Alder Grove Road, Leeds, LS6 2AB"),
]
HARMLESS = [
    "Order 4539148803436467 has shipped, and so has order #415-555-0134.",
    "USPS 9400 4539 1488 0343 6467 12, or UPS 1Z999AA10123456784.",
    "ISBN 978-0-306-40615-7, also sold as 0-306-40615-2.",
    "Request 550e8400-e29b-41d4-a716-446655440000 ran 9fceb02d0ae598e95dc970b74767f19372d61af8.",
    "Call setup() in version 10.212.133.104, or npm i left-pad@1.3.0, or load icon@2x.png.",
    "Call before 2026-12-31 14:30, or on 05.03.2027 10.30. It costs 1 234 567 890.",
    "The card ending **** **** **** 6467 belongs to a***z@mailbox.org, SSN ***-**-4399.",
    "Write to support@fernhollow.com, call us on +44 20 7946 0958, or dial 1-800-555-0199.",
    "Set OPENAI_API_KEY=sk-xxxxxxxxxxxxxxxxxxxxxxxx or api_key='YOUR_API_KEY_GOES_HERE'.",
    "Use postgres://user:password@localhost/db, you@example.com and git@github.com:a/b.git.",
    "Your password is required. The password is 8-20 characters. Password: <your password>",
    'password = os.environ["DB_PASSWORD"], or password=getpass(), or password: ${DB_PASS}',
    "A key starts with -----BEGIN PRIVATE KEY----- and must be kept safe.",
    "Call your doctor at 180/120 105 bpm, if the cell count is 4150000000, or at NDC 415-555-0134.",
    "Call the clinic at (415) 555-0134, or the pharmacy's line, 415-555-0135.",
    "The call returns 2147483647, and text may reach 2147483648 bytes on mobile by 1700000000.",
    "Use the test card 4242 4242 4242 4242, and the key AKIAIOSFODNN7EXAMPLE.",
    "Run ssh -i key.pem ana@build.mailbox.org, then send('ana@example.com') and x@w.transpose().",
    'Set {"password": "string"} and postgres://postgres:postgres@localhost/db.',
    "Write to appointments@fernhollow.com or eu-support@fernhollow.com.",
    "Contact Acme Billing at (212) 555-0100. For help, call 020 7946 0000. SSN format: 536-90-4399",
    "Our shop is at 14 Alder Grove Road. The ratio is 0.4539148803436467.",
    "The card payment has the transaction id 4539148803436467, and a fee of 0,4539148803436467.",
    "Call (212) 736-3100 to speak to our team. The embassy is on +1 202-588-6500.",
    "Write to refunds-team@fernhollow.com, techsupport@fernhollow.com or admissions@fern.edu.",
    "password: process.env.DB_PASSWORD, user.password = hashedPassword2, amqp://guest:guest@mq/",
    "Forgot your password: www.fernhollow.com/reset2. Use an address such as jane@domain.com.",
]


def values(text):
    return [(kind, text[start:end]) for start, end, kind in find(text)]


@pytest.mark.parametrize(("kind", "frame", "value"), FOUND)
def test_what_is_found(kind, frame, value):
    text = frame.format(value)
    assert values(text) == [(kind, value)]
    assert redact(text) == frame.format(f"[{kind.upper()}_1]") == redact(redact(text))
    in_json = redact(json.dumps({"text": f"Hello.\n{text}"}, ensure_ascii=False))
    assert json.loads(in_json)["text"] == f"Hello.\n{redact(text)}"


@pytest.mark.parametrize("text", HARMLESS)
def test_what_only_looks_like_personal_data(text):
    assert values(text) == []


def test_one_value_gets_one_placeholder():
    text = "Ana@mailbox.org, bo@mailbox.org, ana@mailbox.org: +1 415 555 0134 or (415) 555-0134"
    assert redact(text) == "[EMAIL_1], [EMAIL_2], [EMAIL_1]: [PHONE_1] or [PHONE_1]"


@settings(max_examples=100)
@given(st.lists(st.sampled_from(FOUND), max_size=4), st.text("a1 -.@\n\\é\u200b(+", max_size=20))
def test_findings_are_in_order_and_survive_any_neighbours(cases, noise):
    text = f"\n\n{noise} .\n\n".join(["", *(frame.format(value) for _, frame, value in cases), ""])
    places = [place for finding in find(text) for place in finding[:2]]
    assert places == sorted(places)
    assert not any(value in redact(text) for *_, value in cases)
