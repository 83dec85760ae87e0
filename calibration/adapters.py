"""Low-rank adapters on the layers above the frozen ones, and how they are trained."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import network
import states
import torch
from examples import Target
from plans import FROZEN, Adapter
from safetensors.torch import save_file
from states import Pair
from torch import Tensor, nn
from torch.nn import functional

Examples = Mapping[Pair, Sequence[Target]]

_PENALTY = 3.0  # of the ridge regression that the heads start from
_SURENESS = 3.0  # the log-odds that this regression aims at
_ADAPTER_RATE, _HEAD_RATE = 1e-3, 1e-4
_WARM_UP = 0.1  # the share of the steps over which the rates rise
_SMOOTHING = 0.03
_LEAST_TARGETS = 8  # in one step


def upper(given: Tensor, real: Tensor, last: int, adapter: nn.ParameterDict | None) -> Tensor:
    """The states after the layer `last`, from those after the frozen layers."""
    for number in range(FROZEN + 1, last + 1):
        given = network.layer(number)(given, real, adapter)
    return given


def _pooled(pair: Pair, final: Tensor, places: Sequence[tuple[int, int]]) -> Tensor:
    """For each place, its mean state beside the mean state of the second text."""
    offsets = states.encoded(pair)[1]
    bounds = torch.tensor([*places, (len(pair[0]), len(pair[0]) + len(pair[1]))])
    inside = (offsets[:, 1] > bounds[:, :1]) & (offsets[:, 0] < bounds[:, 1:])
    means = (inside / inside.sum(1, keepdim=True).clamp_min(1)) @ final[: len(offsets)].float()
    return torch.cat([means[:-1], means[-1:].expand(len(places), -1)], 1)


def _balance(examples: Examples) -> dict[tuple[str, bool], float]:
    """Factors that give both labels of a head the same weight."""
    totals: Counter[tuple[str, bool]] = Counter()
    for target in (target for targets in examples.values() for target in targets):
        totals[target.head, target.label] += target.weight
    return {
        (head, label): (total + totals[head, not label]) / (2 * total)
        for (head, label), total in totals.items()
    }


class Trainee(nn.Module):
    """An adapter with its heads. The heads read states that are scaled to unit variance."""

    def __init__(self, plan: Adapter) -> None:
        super().__init__()
        self.plan, self.maps = plan, nn.ParameterDict()
        generator = torch.Generator().manual_seed(0)
        for number in range(FROZEN + 1, plan.last + 1):
            for name, (weight, _) in network.layer(number).maps.items():
                size_out, size_in = weight.shape
                down = torch.randn(size_in, plan.rank, generator=generator) / size_in**0.5
                self.maps[f"{number}_{name}_a"] = down
                self.maps[f"{number}_{name}_b"] = torch.zeros(plan.rank, size_out)
        self.weight = nn.Parameter(torch.zeros(len(plan.heads), 2 * network.WIDTH))
        self.bias = nn.Parameter(torch.zeros(len(plan.heads)))
        self.register_buffer("mean", torch.zeros(2 * network.WIDTH))
        self.register_buffer("spread", torch.ones(2 * network.WIDTH))

    @torch.no_grad()
    def start(self, examples: Examples) -> None:
        """Fit the heads to the model as it is, so that their first gradients do it no harm."""
        targets, features = [], []
        for batch in states.batches(list(examples)):
            final = upper(*states.frozen(batch), self.plan.last, None)
            for pair, own in zip(batch, final, strict=True):
                targets += examples[pair]
                features += [_pooled(pair, own, target.places).mean(0) for target in examples[pair]]
        table = torch.stack(features)
        self.mean, self.spread = table.mean(0), table.std(0) + 1e-3
        scale, balance = table.shape[1] ** -0.5, _balance(examples)
        table = functional.pad((table - self.mean) / self.spread * scale, (0, 1), value=1)
        for number, head in enumerate(self.plan.heads):
            own = [target for target in targets if target.head == head]
            rows = table[[target.head == head for target in targets]]
            weighted = rows.T * torch.tensor([t.weight * balance[head, t.label] for t in own])
            aims = torch.tensor([_SURENESS if target.label else -_SURENESS for target in own])
            system = weighted @ rows + _PENALTY * torch.eye(rows.shape[1])
            line = torch.linalg.solve(system, weighted @ aims)
            self.weight[number], self.bias[number] = line[:-1] * scale, line[-1]

    def learn(self, epochs: Sequence[Examples]) -> float:
        """Go once through each of `epochs`. Returns the mean loss."""
        shuffler, plan = random.Random(0), []
        for examples in epochs:
            batches, balance = list(states.batches(list(examples))), _balance(examples)
            shuffler.shuffle(batches)
            plan += [(batch, examples, balance) for batch in batches]
        rates = _ADAPTER_RATE, _HEAD_RATE
        parts = list(self.maps.values()), [self.weight, self.bias]
        optimizer = torch.optim.AdamW([{"params": part} for part in parts], fused=True)
        total, seen, waiting = 0.0, 0, 0
        for step, (batch, examples, balance) in enumerate(plan):
            final = upper(*states.frozen(batch), self.plan.last, self.maps)
            losses = [
                self._loss(pair, own, target) * target.weight * balance[target.head, target.label]
                for pair, own in zip(batch, final, strict=True)
                for target in examples[pair]
            ]
            loss = torch.stack(losses).sum()
            (loss / _LEAST_TARGETS).backward()
            total, seen, waiting = total + loss.item(), seen + len(batch), waiting + len(batch)
            if waiting >= _LEAST_TARGETS:
                done = (step + 1) / len(plan)
                for group, rate in zip(optimizer.param_groups, rates, strict=True):
                    group["lr"] = rate * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
                nn.utils.clip_grad_norm_(self.parameters(), 1.0)
                optimizer.step()
                optimizer.zero_grad()
                waiting = 0
        return total / seen

    def _loss(self, pair: Pair, final: Tensor, target: Target) -> Tensor:
        head = self.plan.heads.index(target.head)
        scaled = (_pooled(pair, final, target.places) - self.mean) / self.spread
        weakest = (scaled @ self.weight[head] + self.bias[head]).min()
        aim = torch.tensor(1 - _SMOOTHING if target.label else _SMOOTHING)
        return functional.binary_cross_entropy_with_logits(weakest, aim)

    @torch.no_grad()
    def save(self, path: Path) -> None:
        """Write the adapter's file, in which each head gives every token two scores."""
        weight = (self.weight / self.spread).half()
        bias = torch.stack([self.bias - weight.float() @ self.mean, torch.zeros_like(self.bias)], 1)
        heads = {"head_weight": weight.view(-1, network.WIDTH).T, "head_bias": bias.flatten()}
        path.parent.mkdir(parents=True, exist_ok=True)
        save_file({n: t.half().contiguous() for n, t in (dict(self.maps) | heads).items()}, path)
