# General Chinese corpora with all their labels, as a start for ccks.yaml.
train:
  - {path: "{data}/corpora/weibo/*.train", format: conll, dev_share: 0.03}
  - {path: "{data}/corpora/resume/train.*", format: conll, dev_share: 0.03}
  - {path: "{data}/corpora/cluener/train.json", format: cluener, dev_share: 0.03}
epochs: 3
architecture: {subword_buckets: 1024}
