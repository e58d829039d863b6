# BERT with a softmax and its last layer trained, on the first sentences of each file.
train: [{path: "{data}/corpora/msra/msra_train_bio", format: conll, rows: [0, 1200], dev_share: 0.1}]
test: [{path: "{data}/corpora/msra/msra_test_bio", format: conll, rows: [0, 300]}]
architecture: {encoder: google-bert/bert-base-chinese, lstm_width: 0, head: softmax, dropout: 0.1}
trained_layers: 1
cpu_bfloat16: true
epochs: 3
batch_tokens: 512
learning_rate: 0.002
encoder_learning_rate: 0.0003
warm_up: 0.1
