# The relation scorer on the project's own corpus, for benchmarks/tagging/relations.py.
train: [{path: ../corpus/*.txt, dev_share: 0.04}]
architecture: {relations: true}
lexicon: true
epochs: 6
