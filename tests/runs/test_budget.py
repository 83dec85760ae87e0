"""A maximum cost holds whatever the sizes of the rows, and a dry run shows those sizes."""

import asyncio
import random

import pytest

import judgekit as jk
from server import scored

LIMIT = 0.05


class BySize(jk.ChatModel):
    """Charges for a third more tokens than judgekit estimates."""

    price = 3, 15

    def __init__(self, name):
        super().__init__(name, version=1)
        self.costs = []

    async def complete(self, messages, schema):
        await asyncio.sleep(0.001)
        tokens = sum(len(message["content"]) for message in messages) // 3
        self.costs.append((3 * tokens + 15 * 10) / 1e6)
        return scored(0), jk.Usage(input_tokens=tokens, output_tokens=10)


def chat(row, turns):
    roles = ["user", "assistant"] * turns
    return {"messages": [{"role": r, "content": f"{row} {n} " * 20} for n, r in enumerate(roles)]}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("each_turn", [False, True])
def test_at_most_one_request_goes_over(seed, each_turn):
    sizes = [1, *random.Random(seed).choices([1, 5, 30], k=40)]
    models = BySize("a"), BySize("b")
    jury = jk.Jury([jk.Toxicity(model=model) for model in models])
    rows = [chat(row, turns) for row, turns in enumerate(sizes)]
    report = jk.score(rows, jury, each_turn=each_turn, max_cost=LIMIT)
    costs = [cost for model in models for cost in model.costs]
    assert "maximum cost" in report.stopped
    assert LIMIT - max(costs) <= sum(costs) <= LIMIT + max(costs)
    assert report.usage.cost == pytest.approx(sum(costs))


def test_a_chat_that_costs_more_than_the_budget_is_finished_bit_by_bit(tmp_path):
    model, options = BySize("a"), {"each_turn": True, "log": tmp_path / "log", "max_cost": LIMIT}
    runs = 1
    while (report := jk.score([chat(0, 20)], jk.Toxicity(model=model), **options)).stopped:
        assert [record.error_type for record in report] == ["NotJudged"]
        runs += 1
    assert (runs > 1, len(model.costs), report["toxicity"].passed) == (True, 20, 1)
    assert report.usage.cost == pytest.approx(sum(model.costs))


def test_a_dry_run_shows_how_much_would_be_sent():
    model = BySize("a")
    forecast = jk.score([chat(0, 100)], jk.Toxicity(model=model), each_turn=True, dry_run=True)
    assert (forecast.total.requests, model.costs) == (100, [])
    assert forecast.largest > 1.5 * forecast.total.input_tokens / 100
    megabytes = forecast.total.input_tokens * 4 / 1e6
    assert f"About {megabytes:.1f} MB would be sent." in str(forecast)
    assert f"The largest request has {forecast.largest:,} tokens." in str(forecast)
