import pytest
import torch
from mmdet.structures import DetDataSample
from mmengine.structures import InstanceData

from sar_aircraft.datasets.collate import stacking_collate


def sample(index, side):
    boxes = InstanceData(bboxes=torch.full((index, 4), float(index)))
    image = torch.full((3, side, side), index, dtype=torch.uint8)
    return {"inputs": image, "data_samples": DetDataSample(gt_instances=boxes, metainfo={"img_id": index})}


@pytest.mark.parametrize("sides", [(4, 4, 4), (4, 6, 4)])
def test_a_workers_batch_arrives_whole_with_its_boxes_by_value(sides):
    samples = [sample(index, side) for index, side in enumerate(sides)]
    (batch,) = torch.utils.data.DataLoader(samples, 3, num_workers=1, collate_fn=stacking_collate)
    assert torch.is_tensor(batch["inputs"]) == (len(set(sides)) == 1)
    for index, (image, labels) in enumerate(zip(batch["inputs"], batch["data_samples"], strict=True)):
        boxes = labels.gt_instances.bboxes
        assert torch.equal(image, samples[index]["inputs"]) and labels.img_id == index
        assert boxes.tolist() == [[index] * 4] * index and not boxes.is_shared()
