train: [{path: "{data}/corpora/weibo/*.train", format: conll}]
dev: [{path: "{data}/corpora/weibo/*.dev", format: conll}]
test: [{path: "{data}/corpora/weibo/*.test", format: conll}]
architecture: {encoder: google-bert/bert-base-chinese, encoder_layers: 9}
trained_layers: 2
cpu_bfloat16: true
epochs: 6
patience: 1
batch_tokens: 512
learning_rate: 0.002
encoder_learning_rate: 0.0001
warm_up: 0.1
