# The model that ships in the package. `make model CORPORA=folder` rebuilds it.
train:
  - {path: corpus/zh-*.txt, dev_share: 0.04, substitution: 0.5}
  - {path: corpus/en-*.txt, dev_share: 0.04, substitution: 1}
  - {path: coded/zh-*.txt, dev_share: 0.08, substitution: 0.5}
  - {path: coded/en-*.txt, dev_share: 0.08, substitution: 0.5}
  # Real plants' logs count double, since written records outnumber them.
  - &real {format: standoff, dev_share: 0.08, substitution: 0.5, weight: 2,
      path: standoff/airports.txt, texts: "{data}/texts/airports.txt"}
  - {<<: *real, path: standoff/melt-shop.txt, texts: "{data}/texts/melt-shop.txt"}
  - {<<: *real, path: standoff/steel-mill.txt, texts: "{data}/texts/steel-mill.txt"}
  - {<<: *real, path: standoff/vacuum-cleaners.txt, texts: "{data}/texts/vacuum-cleaners.txt", weight: 1}
  - {<<: *real, path: standoff/wind-farm.txt, texts: "{data}/texts/wind-farm.txt", weight: 1}
  - {<<: *real, path: standoff/ccks.txt, texts: "{data}/corpora/ccks2022/train.json", weight: 1}
  - {<<: *real, path: standoff/sap-style.txt, texts: "{data}/logs/sap-style-orders.csv"}
  - {<<: *real, path: standoff/maintnorm.txt, texts: "{data}/corpora/maintnorm/train.norm"}
  - {<<: *real, path: standoff/chillers.txt, texts: "{data}/logs/chillers.csv", weight: 1}
  - {<<: *real, path: standoff/aviation.txt, texts: "{data}/logs/aviation.csv", weight: 1}
  - {<<: *real, path: standoff/factory.txt, texts: "{data}/logs/factory-orders.xlsx", weight: 4, substitution: 1}
  - path: "{data}/corpora/maintie/gold_train.json"
    format: maintie
    labels: {PhysicalObject: component, Activity: action, State/Undesirable: fault, Process/Undesirable: fault,
      Property/Undesirable: fault}
    unmarked: [parameter]
exclude: ["{data}/gold/*.jsonl", "{data}/coded/*.jsonl", "{data}/logs/excavators.csv"]
lexicon: true
# These four were chosen at sites left out of training (docs/taggers.md).
lexicon_dropout: 0.5
lexicon_margin: 2.5
token_dropout: 0.1
rare_token_dropout: 0.8
epochs: 9
# Half the default widths: twice as fast, and no worse at those sites.
architecture: {width: 64, lstm_width: 64, attention_heads: 2, dropout: 0.25}
