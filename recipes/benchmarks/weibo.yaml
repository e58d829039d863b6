train: [{path: "{data}/corpora/weibo/*.train", format: conll, substitution: 0.5}]
dev: [{path: "{data}/corpora/weibo/*.dev", format: conll}]
test: [{path: "{data}/corpora/weibo/*.test", format: conll}]
embeddings_from: google-bert/bert-base-chinese
epochs: 6
batch_tokens: 512
architecture: {subword_buckets: 1024, dropout: 0.4}
