train: [{path: "{data}/corpora/resume/train.*", format: conll, substitution: 0.5}]
dev: [{path: "{data}/corpora/resume/dev.*", format: conll}]
test: [{path: "{data}/corpora/resume/test.*", format: conll}]
embeddings_from: google-bert/bert-base-chinese
epochs: 8
token_dropout: 0.15
batch_tokens: 512
architecture: {subword_buckets: 1024, dropout: 0.4}
