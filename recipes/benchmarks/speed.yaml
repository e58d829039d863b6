# ccks.yaml with layers of the shipped model's sizes, for benchmarks/tagging/speed.py.
train:
  - &ccks
    path: "{data}/corpora/ccks2022/train.json"
    format: ccks
    labels: {head: subject, tail: object}
    rows: [0, -120]
    dev_share: 0.08
test: [{<<: *ccks, rows: [-120, null]}]
epochs: 8
rare_token_dropout: 0.5
architecture: {width: 64, lstm_width: 64, attention_heads: 2, dropout: 0.25, subword_buckets: 1024, relations: true}
