"""Opening a bundle of any kind. Each kind imports only the libraries that it needs."""

from pathlib import Path

from kg_builder.tagging import bundle
from kg_builder.tagging.protocol import Tagger
from kg_builder.tagging.voting import VotingTagger
from schemas.settings import Device


def load_bundle(folder: Path, device: Device = "auto") -> Tagger:
    description = bundle.read_description(folder)
    if description.kind == "vote":
        folders = [bundle.member_folder(folder, n) for n in range(description.members)]
        members = [load_bundle(member, device) for member in folders]
        return VotingTagger(members, bundle.bundle_digest(folder))
    if description.kind == "feature-crf":
        from kg_builder.tagging.feature_crf import FeatureCrf

        return FeatureCrf.load(folder)
    from kg_builder.tagging.tagger import NeuralTagger

    return NeuralTagger.load(folder, device)
