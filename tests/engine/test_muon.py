import copy

import pytest
import torch
from torch import nn

from sar_aircraft.engine.muon import KernelMuon, orthogonalised


@pytest.mark.parametrize("shape", [(2, 16, 48), (1, 64, 16)])
def test_orthogonalising_approaches_the_svds_polar_factor(shape):
    matrices = torch.randn(shape, generator=torch.Generator().manual_seed(0)) * 1e-4
    left, _, right = torch.linalg.svd(matrices, full_matrices=False)
    result = orthogonalised(matrices).float()
    assert ((torch.linalg.svdvals(result) - 1).abs() < 0.4).all()
    assert torch.cosine_similarity(result.flatten(1), (left @ right).flatten(1)).min() > 0.97


def test_kernels_follow_torchs_muon_and_the_rest_its_adamw():
    torch.manual_seed(0)
    kernel = nn.Parameter(torch.randn(16, 32, 3, 3).contiguous(memory_format=torch.channels_last) / 10)
    stem = nn.Parameter(torch.randn(16, 3, 3, 3))
    matrix, twin = nn.Parameter(kernel.detach().flatten(1).clone()), copy.deepcopy(stem)
    common = dict(lr=0.02, weight_decay=0.5)
    ours = KernelMuon([kernel, stem], **common)
    stock = [
        torch.optim.Muon([matrix], momentum=0.9, adjust_lr_fn="match_rms_adamw", **common),
        torch.optim.AdamW([twin], betas=(0.9, 0.99), **common),
    ]
    for _ in range(4):
        kernel.grad, stem.grad = torch.randn_like(kernel), torch.randn_like(stem)
        matrix.grad, twin.grad = kernel.grad.flatten(1).clone(), stem.grad.clone()
        for optimiser in (ours, *stock):
            optimiser.step()
        ours.load_state_dict(copy.deepcopy(ours.state_dict()))
    torch.testing.assert_close(kernel.flatten(1), matrix, atol=1.5e-3, rtol=0)  # the steps sum to about 1e-2
    torch.testing.assert_close(stem, twin)
