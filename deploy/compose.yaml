# The service in containers. docs/deploy.md says how to make deploy/.env and start it.
name: kg-builder

x-settings: &settings
  KG_BUILDER_NEO4J_URI: bolt://neo4j:7687
  KG_BUILDER_NEO4J_PASSWORD: ${NEO4J_PASSWORD:?set it in deploy/.env}
  KG_BUILDER_BROKER_URL: redis://:${REDIS_PASSWORD:?set it in deploy/.env}@redis:6379/0

x-program: &program
  image: kg-builder:cpu
  init: true
  restart: unless-stopped
  depends_on:
    neo4j: {condition: service_healthy}
    redis: {condition: service_healthy}

x-worker: &worker
  <<: *program
  # The API builds this image. A second build of the same tag would race with that one.
  pull_policy: never
  command: [worker, --device, cpu]
  environment:
    <<: *settings
    # One core each, so that workers on one host do not fight over them all.
    OMP_NUM_THREADS: "1"
  # A worker finishes the chunk in hand before it stops.
  stop_grace_period: 2m
  healthcheck:
    test: [CMD, python, -m, kg_builder_workers.health]
    interval: 30s
    timeout: 20s
    start_period: 60s

services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?set it in deploy/.env}
      NEO4J_server_memory_heap_max__size: ${NEO4J_HEAP:-2g}
      NEO4J_server_memory_pagecache_size: ${NEO4J_PAGE_CACHE:-2g}
      # local_neo4j.py gives the reasons for these.
      NEO4J_server_jvm_additional: >-
        -XX:+IgnoreUnrecognizedVMOptions -XX:+UseTransparentHugePages
        -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000
        -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000
        -XX:FreqInlineSize=120 -XX:MaxInlineLevel=9 -XX:InlineSmallCode=800
        -XX:LoopOptsCount=5 -XX:LoopUnrollLimit=0 -XX:TypeProfileLevel=0
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
    ports:
      - ${NEO4J_ADDRESS:-127.0.0.1}:7474:7474
      - ${NEO4J_ADDRESS:-127.0.0.1}:7687:7687
    volumes:
      - neo4j-data:/data
      - neo4j-logs:/logs
    stop_grace_period: 2m
    healthcheck:
      test: [CMD, wget, --quiet, --output-document=/dev/null, "http://127.0.0.1:7474/"]
      interval: 10s
      timeout: 5s
      start_period: 2m

  # No volume: all that the queue holds is rebuilt from Neo4j.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    user: redis
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in deploy/.env}
    # In a file, since a command line can be read by every user of the host.
    command:
      - sh
      - -c
      - echo "requirepass $$REDISCLI_AUTH" > /tmp/redis.conf && exec redis-server /tmp/redis.conf --save ""
    ports:
      - ${REDIS_ADDRESS:-127.0.0.1}:${REDIS_PORT:-6379}:6379
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 10s
      timeout: 5s

  api:
    <<: *program
    pull_policy: build
    build: {context: .., dockerfile: deploy/Dockerfile, target: cpu}
    command: [serve, --host, 0.0.0.0, --port, "8000"]
    environment:
      <<: *settings
      KG_BUILDER_WRITE_KEYS: ${KG_BUILDER_WRITE_KEYS:?set it in deploy/.env}
      KG_BUILDER_READ_KEYS: ${KG_BUILDER_READ_KEYS:-}
      KG_BUILDER_HTTPS: ${KG_BUILDER_HTTPS:-}
    ports:
      - ${API_ADDRESS:-127.0.0.1}:${API_PORT:-8000}:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as u; u.urlopen("http://127.0.0.1:8000/readyz")
      interval: 15s
      timeout: 10s
      start_period: 30s

  worker:
    <<: *worker
    deploy:
      replicas: ${WORKERS:-2}

  gpu-worker:
    <<: *worker
    profiles: [gpu]
    image: kg-builder:cuda
    pull_policy: build
    build: {context: .., dockerfile: deploy/Dockerfile, target: cuda}
    command: [worker, --device, cuda]
    deploy:
      resources:
        reservations:
          devices:
            - {driver: nvidia, count: 1, capabilities: [gpu]}

volumes:
  neo4j-data:
  neo4j-logs:
