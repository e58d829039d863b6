train:
  - &ccks
    path: "{data}/corpora/ccks2022/train.json"
    format: ccks
    labels: {head: subject, tail: object}
    rows: [0, -120]
    dev_share: 0.08
test: [{<<: *ccks, rows: [-120, null]}]
epochs: 6
architecture: {subword_buckets: 1024, relations: true}
