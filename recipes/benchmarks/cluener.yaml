train: [{path: "{data}/corpora/cluener/train.json", format: cluener, dev_share: 0.05}]
test: [{path: "{data}/corpora/cluener/dev.json", format: cluener}]
epochs: 12
architecture: {subword_buckets: 1024}
