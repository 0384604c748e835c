"""Finding an encoder's files: in a folder, in the Hugging Face cache, or by download."""

from pathlib import Path

from workup.errors import EncoderError
from workup.text.encoder.encoder import DEFAULT_ENCODER, EncoderRef

DEFAULT_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"

_FILES = ["*.json", "*.txt", "*.model", "*.safetensors"]
_OTHER_RUNTIMES = ["onnx/*", "openvino/*"]


def locate(ref: EncoderRef, local: Path | None) -> tuple[Path, str | None]:
    """Return the encoder's folder and revision. The network is used only if it is not on disk.

    `local` is a copy of the default encoder, or holds encoders in folders named after them.
    """
    revision = ref.revision or (DEFAULT_REVISION if ref.name == DEFAULT_ENCODER else None)
    if local is not None and (named := local / Path(ref.name).name).is_dir():
        return named, revision
    if local is not None and ref.name == DEFAULT_ENCODER:
        if not (local / "config.json").is_file():
            raise EncoderError(
                f"WORKUP_ENCODER_PATH is {local}, which holds no encoder. Point it at a folder "
                f"with the files of {ref.name} (config.json, model.safetensors and the rest)."
            )
        return local, revision
    if (folder := Path(ref.name).expanduser()).is_dir():
        return folder, None
    snapshot = _snapshot(ref.name, revision)
    return snapshot, snapshot.name


def _snapshot(name: str, revision: str | None) -> Path:
    from huggingface_hub import snapshot_download

    for offline in (True, False):
        try:
            folder = Path(
                snapshot_download(
                    name,
                    revision=revision,
                    allow_patterns=_FILES,
                    ignore_patterns=_OTHER_RUNTIMES,
                    local_files_only=offline,
                )
            )
        except Exception as error:  # The hub's client raises errors of several unrelated trees.
            reason = type(error).__name__
            continue
        if any(folder.rglob("*.safetensors")):
            return folder
        reason = "it has no safetensors weights"
    raise EncoderError(
        f"The encoder {name} is not on this machine and could not be downloaded from "
        f"huggingface.co ({reason}). Download it elsewhere with `hf download {name} --local-dir "
        f"encoders/{Path(name).name}`, copy that folder here, and set WORKUP_ENCODER_PATH to "
        "the `encoders` folder."
    )
