import copy
import math

import pytest
import torch

from sar_aircraft.layers.attention import EncoderLayer
from sar_aircraft.layers.conv import conv, sampled_conv, upsampling_conv
from sar_aircraft.layers.pooling import soft_pool
from sar_aircraft.layers.sparse_conv import SparseConv2d


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def equation_4(layer, x):
    """The paper's sum, one output channel and one offset at a time."""
    height, width = x.shape[2:]
    padded = torch.nn.functional.pad(x, (2, 2, 2, 2))
    channels = []
    for weights, positions in zip(layer.weight, layer.positions.tolist(), strict=True):
        total = 0
        for weight, position in zip(weights, positions, strict=True):
            row, column = divmod(position, 5)
            total = total + (
                padded[:, :, row : row + height, column : column + width] * weight[:, None, None]
            ).sum(1)
        channels.append(total)
    return torch.stack(channels, dim=1)


@pytest.mark.parametrize("form", ["forward", "shifted_sum"])
@pytest.mark.parametrize("shape", [(2, 3, 7, 5), (3, 3, 1, 1), (1, 3, 2, 9)])
def test_sparse_convolution_has_the_outputs_and_gradients_of_equation_4(form, shape):
    layer = SparseConv2d(3, 6).double()
    x = torch.randn(shape, dtype=torch.double, requires_grad=True)
    actual, expected = getattr(layer, form)(x), equation_4(layer, x)
    torch.testing.assert_close(actual, expected)
    upstream = torch.randn_like(expected)
    gradients = [torch.autograd.grad(y, [x, layer.weight], upstream) for y in (actual, expected)]
    torch.testing.assert_close(*gradients)


def test_sparse_convolution_in_bf16_stays_close_to_equation_4():
    layer, x = SparseConv2d(128, 4), torch.randn(2, 128, 6, 6)
    with torch.autocast("cpu", torch.bfloat16):
        actual = layer(x)
    torch.testing.assert_close(actual.float(), equation_4(layer, x), atol=0.03, rtol=0.02)


def test_each_channel_draws_nine_distinct_positions_uniformly():
    layer = SparseConv2d(2, 2000)
    assert all(len(set(row)) == 9 for row in layer.positions.tolist())
    shares = torch.bincount(layer.positions.flatten(), minlength=25) / 2000
    assert len(shares) == 25 and (shares - 9 / 25).abs().max() < 0.04  # the centre too
    assert sum(parameter.numel() for parameter in layer.parameters()) == 2 * 2000 * 9


def test_positions_travel_with_the_weights():
    first, second, x = SparseConv2d(2, 8), SparseConv2d(2, 8), torch.randn(1, 2, 6, 6)
    second.load_state_dict(first.state_dict())
    assert torch.equal(first(x), second(x))


@pytest.mark.parametrize("window", [1, 2, 3, 6])
def test_soft_pool_is_the_softmax_weighted_mean_of_what_lies_inside(window):
    x = torch.randn(1, 1, 5, 7) * 3 + 200  # exp(200) overflows fp32
    expected, before = torch.empty(5, 7), (window - 1) // 2
    for row in range(5):
        for column in range(7):
            rows = slice(max(row - before, 0), row - before + window)
            values = x[0, 0, rows, max(column - before, 0) : column - before + window].flatten().double()
            expected[row, column] = (values.softmax(0) * values).sum()
    torch.testing.assert_close(soft_pool(x, window)[0, 0], expected)


def test_soft_pool_of_two_values_by_hand():
    pooled = soft_pool(torch.tensor([[[[0.0, math.log(3)]]]]), 2)
    assert pooled.flatten().tolist() == pytest.approx([0.75 * math.log(3), math.log(3)])


def test_soft_pool_stays_finite_far_below_a_peak():
    x = torch.zeros(1, 1, 8, 8)
    x[0, 0, 0, 0] = 5000
    pooled = soft_pool(x.requires_grad_(), 3)
    pooled.sum().backward()
    assert pooled[0, 0, 7, 7] == 0 and x.grad.isfinite().all()


def test_encoder_equals_torchs():
    ours = EncoderLayer(16, 4, 32)
    theirs = torch.nn.TransformerEncoderLayer(16, 4, 32, dropout=0, activation="gelu", batch_first=True)
    theirs.self_attn.in_proj_weight, theirs.self_attn.in_proj_bias = ours.query_key_value.parameters()
    theirs.self_attn.out_proj, theirs.linear1, theirs.linear2 = (
        ours.project,
        ours.feedforward[0],
        ours.feedforward[2],
    )
    tokens = torch.randn(2, 5, 16)
    torch.testing.assert_close(ours(tokens), theirs(tokens))


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize(
    "make",
    [
        lambda: conv(128, 6, 3, 2),
        lambda: conv(128, 6, activation="leaky_relu"),
        lambda: conv(128, 6, activation="relu"),
        lambda: upsampling_conv(128, 6, 2),
        lambda: sampled_conv(128, 6, "dilated"),
        lambda: sampled_conv(128, 6, "sparse"),
    ],
)
def test_folding_changes_no_output(make, dtype):
    unit, x = make().eval(), torch.randn(2, 128, 6, 6)
    for tensor in (unit[1].weight, unit[1].bias, unit[1].running_mean, unit[1].running_var):
        tensor.data.uniform_(0.5, 1.5)
    unit[1].bias.data[:3] = -2  # where activations differ
    folded = copy.deepcopy(unit)
    folded.fold(torch.device("cpu"), dtype)
    tolerance = 1e-5 if dtype == torch.float32 else 0.06
    torch.testing.assert_close(folded.to(dtype)(x.to(dtype)).float(), unit(x), atol=tolerance, rtol=tolerance)
