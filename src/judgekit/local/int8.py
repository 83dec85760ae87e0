"""PyTorch's linear layers in 8-bit integers, for `local-large` on x86 CPUs."""

from collections.abc import Callable
from functools import cache, reduce

import torch
from torch import Tensor, nn

Layer = Callable[[Tensor], Tensor]

_BLOCK = 64
_HADAMARD = reduce(torch.kron, [torch.tensor([[1.0, 1.0], [1.0, -1.0]])] * 6) / 8


def _rotated(rows: Tensor) -> Tensor:
    """Spread each outlier over a block. Done to weights and inputs alike, it keeps the product."""
    return (rows.reshape(-1, _BLOCK) @ _HADAMARD).view(rows.shape)


def quantized(linear: nn.Linear) -> Layer:
    """`linear`, about twice as fast. Each token has its own scale, so its batch does not matter."""
    weight, bias = _rotated(linear.weight.data), linear.bias.data.clone()
    scales = weight.abs().amax(1).clamp_min(1e-12) / 63  # 7 bits: AVX2 adds products in 16
    packed = torch.ops.onednn.qlinear_prepack((weight / scales[:, None]).round().char(), None)
    zeros = torch.zeros(len(weight), dtype=torch.long)

    def forward(tokens: Tensor) -> Tensor:
        tokens = _rotated(tokens)
        scale = torch.maximum(tokens.amax(1, True), -tokens.amin(1, True)).clamp_min(1e-12) / 127
        levels = tokens.div_(scale).add_(128.5).byte()
        product = torch.ops.onednn.qlinear_pointwise(
            levels, 1.0, 128, packed, scales, zeros, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return torch.addcmul(bias, product, scale, out=product)

    return forward


@cache
def available() -> bool:
    """Whether this CPU and this build of torch have the kernels, and they give right answers."""
    if not torch.backends.cpu.get_cpu_capability().startswith("AVX"):
        return False
    linear = nn.Linear(_BLOCK, _BLOCK, device="meta")
    linear.weight, linear.bias = nn.Parameter(_HADAMARD), nn.Parameter(_HADAMARD[1])
    try:
        return torch.allclose(quantized(linear)(_HADAMARD), linear(_HADAMARD), atol=0.02)
    except (AttributeError, RuntimeError):
        return False
