# The model that ships in the package. `make model CORPORA=folder` rebuilds it.
train:
  - {path: corpus/zh-*.txt, dev_share: 0.04, substitution: 0.5}
  - {path: corpus/en-*.txt, dev_share: 0.04, substitution: 1}
  - path: factory-labels.txt
    format: standoff
    texts: "{data}/logs/factory-orders.xlsx"
    dev_share: 0.08
    weight: 2
    substitution: 1
  - path: "{data}/corpora/maintie/gold_train.json"
    format: maintie
    labels: {PhysicalObject: component, Activity: action, State/Undesirable: fault, Process/Undesirable: fault,
      Property/Undesirable: fault}
    unmarked: [parameter]
exclude: ["{data}/gold/*.jsonl", "{data}/logs/excavators.csv"]
lexicon: true
epochs: 14
