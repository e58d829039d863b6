# BERT-BiLSTM-CRF. With architecture.lstm_width=0 it is BERT-CRF.
train:
  - &maintie
    path: "{data}/corpora/maintie/gold_train.json"
    format: maintie
    labels:
      PhysicalObject: object
      Activity: activity
      State: state
      Process: process
      Property: property
dev: [{<<: *maintie, path: "{data}/corpora/maintie/gold_dev.json"}]
test: [{<<: *maintie, path: "{data}/corpora/maintie/gold_test.json"}]
architecture: {encoder: google-bert/bert-base-cased, nested: true, relations: true, dropout: 0.1}
cpu_bfloat16: true
epochs: 10
batch_tokens: 128
learning_rate: 0.001
encoder_learning_rate: 0.00005
warm_up: 0.1
