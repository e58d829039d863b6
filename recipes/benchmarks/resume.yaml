train: [{path: "{data}/corpora/resume/train.*", format: conll}]
dev: [{path: "{data}/corpora/resume/dev.*", format: conll}]
test: [{path: "{data}/corpora/resume/test.*", format: conll}]
epochs: 8
token_dropout: 0.15
batch_tokens: 512
architecture: {subword_buckets: 1024, dropout: 0.4}
