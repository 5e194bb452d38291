"""Any image model of the Hugging Face hub, through the library transformers."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import PIL.Image

from ossbench import Array, Floats, Images, UserError, in_batches, torch_inference
from ossbench_plugins.descriptor.networks import (
    HubNetwork,
    loading,
    not_fetched,
    require_extra,
    torch_device,
)

_SETTINGS = ("config.json", "preprocessor_config.json", "processor_config.json")


@cache
def _download(name: str) -> Path:
    """Return the model's folder in the hub client's cache, with no code and one set of weights."""
    from huggingface_hub import snapshot_download

    repository, _, revision = name.partition("@")
    try:
        for weights in ("model*.safetensors*", "pytorch_model*.bin*"):
            wanted = [*_SETTINGS, weights]
            folder = Path(
                snapshot_download(repository, revision=revision or None, allow_patterns=wanted)
            )
            if any(folder.glob(weights)):
                break
    except Exception as error:
        raise not_fetched(repository, error) from error
    return folder


@lru_cache(maxsize=4)
def _load(folder: Path, device: str, _changed: int) -> tuple[Any, Any, bool]:
    """Return the network, its preprocessing, and whether the file has weights for its pooler."""
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
    safely = {"local_files_only": True, "trust_remote_code": False}
    try:
        prepare = transformers.AutoImageProcessor.from_pretrained(folder, **safely)
        network, report = transformers.AutoModel.from_pretrained(
            folder, dtype=torch.float32, output_loading_info=True, **safely
        )
    except Exception as error:
        raise UserError(
            f"transformers cannot load {folder} as an image model ({error!r:.200})."
        ) from error
    # The library fills in what a file lacks with random numbers.
    missing = [name for name in report["missing_keys"] if "mask_token" not in name]
    if lacking := [name for name in missing if "pooler" not in name]:
        raise UserError(f"{folder} lacks {len(lacking)} of its weights, such as {min(lacking)}.")
    return network.eval().to(torch_device(device)), prepare, not missing


def _features(network: Any, pixels: Any, has_pooler: bool) -> Any:
    """Return the projected or pooled features, or else the first token's or the mean of a map."""
    if hasattr(network, "get_image_features"):  # A model of images and text, such as CLIP.
        output = network.get_image_features(pixel_values=pixels)
    else:
        output = network(pixel_values=pixels)
    if hasattr(output, "flatten"):
        return output
    if has_pooler and getattr(output, "pooler_output", None) is not None:
        return output.pooler_output
    hidden = output.last_hidden_state
    return hidden[:, 0] if hidden.ndim == 3 else hidden.mean(dim=(2, 3))


class Transformers(HubNetwork):
    """Describe an image by the pooled features of a pretrained model of the Hugging Face hub.

    Images are resized, cropped and scaled as the model's own settings state. Code in the model's
    repository is never run. Give either `name` or `path`. This needs the `transformers` extra.

    Parameters
    ----------
    name : str or None, default=None
        A model such as "facebook/dinov2-small". "NAME@REVISION" selects a revision.
    path : path or None, default=None
        A folder as `save_pretrained` writes it, with the image processor's settings.
    outside_data : {"none", "label-free", "labeled"}, default="labeled"
        What the network was trained on. It sets the result's reporting category.
    device : str, default="cpu"
        Where torch runs the network, such as "cuda" or "mps".
    """

    requires = ("transformers", "torch", "torchvision")

    def check_ready(self) -> None:
        """Check that the libraries are installed, and download the model if it is given by name."""
        self._check_source("transformers", "facebook/dinov2-small")
        require_extra("transformers", "transformers", *self.requires)
        # As an attribute, the folder enters cache keys, and a saved model gets its files.
        if self.name is not None and getattr(self, "fetched_", None) != self.name:
            self.folder_ = _download(self.name)
            self.fetched_ = self.name
        if not (self._folder() / _SETTINGS[0]).is_file():
            raise UserError(f"{self.path or self.name} has no {_SETTINGS[0]}, so is no such model.")

    def _folder(self) -> Path:
        return self.folder_ if self.path is None else Path(self.path)

    def transform(self, images: Images) -> Floats:
        """Return the network's features for each image."""
        self.check_ready()
        import torch

        changed = max(file.stat().st_mtime_ns for file in self._folder().iterdir())
        with loading:
            network, prepare, has_pooler = _load(self._folder(), self.device, changed)

        def forward(batch: Array) -> Array:
            features = _features(network, torch.from_numpy(batch).to(self.device), has_pooler)
            return np.asarray(features.flatten(1).cpu().numpy())

        with torch_inference():
            pictures = map(PIL.Image.fromarray, images)
            prepared = (prepare(picture, return_tensors="pt") for picture in pictures)
            return in_batches(forward, (one["pixel_values"][0].numpy() for one in prepared))
