"""The published files that Gameshelf uses, each pinned by revision and checksum, and what is made of them."""

from dataclasses import dataclass

TOKENIZER = "tokenizer.json"
WEIGHTS = "model.safetensors"


@dataclass(frozen=True)
class ModelFile:
    source: str  # Its path in the repository.
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.source.rpartition("/")[2]


@dataclass(frozen=True)
class Network:
    """A graph in resources/graphs/, and which of the published weights fill it."""

    name: str
    prefix: str = ""  # Selects its weights by name. The graph's names lack it.
    unused: tuple[str, ...] = ()  # Prefixes of weights to leave out.
    vocabulary: str = ""  # The weight that has a row for each token.
    letters: str = ""  # If given, only tokens written in these stay. As in a regular expression's brackets.

    @property
    def file(self) -> str:
        return f"{self.name}.npz"


@dataclass(frozen=True)
class Model:
    repository: str
    revision: str
    files: tuple[ModelFile, ...]
    networks: tuple[Network, ...] = ()  # Without any, the files are used as they come.
    folder: str = ""  # Takes a new number whenever what is made of the files changes.
    kept_megabytes: int = 0  # What stays on the computer.

    @property
    def size(self) -> int:
        """The download's size in bytes."""
        return sum(file.size for file in self.files)

    @property
    def megabytes(self) -> int:
        return round(self.size / 1e6)


ENGLISH = Model(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    (
        ModelFile(TOKENIZER, 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"),
        ModelFile(
            "onnx/model_quantized.onnx", 22_972_370, "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"
        ),
    ),
    kept_megabytes=24,
)

PICTURE_NETWORK = Network("picture", "vision_model.")
CAPTION_NETWORK = Network("caption", "text_model.")
PICTURES = Model(
    "google/siglip-base-patch16-224",
    "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed",
    (
        ModelFile(TOKENIZER, 2_399_357, "c6e405cb7c670d56636a9402c81023a55bc6c3c53d89cf02b92f5c5005bfe920"),
        ModelFile(WEIGHTS, 812_672_320, "2c63cb7d1f2e95ba501893cbb8faeb4ea9a3af295498d35097126228659c2af8"),
    ),
    (PICTURE_NETWORK, CAPTION_NETWORK),
    folder="pictures-1",
    kept_megabytes=210,
)

SENTENCE_NETWORK = Network(
    "sentence",
    unused=("pooler.", "embeddings.position_ids"),
    vocabulary="embeddings.word_embeddings.weight",
    letters=" -~▁¡¿«»°€£‘’“”„–—…ÀÁÂÄÆÇÈÉÊËÍÎÏÑÓÔÖÙÚÛÜŸŒàáâäæçèéêëíîïñóôöùúûüÿœß\u2600-\u27bf\U0001f300-\U0001faff",
)
MULTILINGUAL = Model(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    (
        ModelFile(TOKENIZER, 9_081_518, "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8"),
        ModelFile(WEIGHTS, 470_641_600, "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"),
    ),
    (SENTENCE_NETWORK,),
    folder="languages-2",
    kept_megabytes=65,
)

MODELS = (ENGLISH, PICTURES, MULTILINGUAL)


def model_for(language: str) -> Model:
    """The sentence model for clues in this language."""
    return ENGLISH if language == "en" else MULTILINGUAL
