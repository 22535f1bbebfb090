# Run docker/init once first. See docs/containers.md.
name: graphshift

x-service: &service
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  cap_drop: [ALL]
  logging: {driver: local}

x-graphshift: &graphshift
  <<: *service
  build: {context: .., dockerfile: docker/Dockerfile}
  read_only: true
  # RocksDB and Kafka's compression load native code from there.
  tmpfs: ["/tmp:exec"]
  mem_limit: ${GRAPHSHIFT_MEMORY:-3g}
  stop_grace_period: 30s
  secrets: [token, aggregate-token]
  environment: &tokens
    GRAPHSHIFT_TOKEN: file:/run/secrets/token
    GRAPHSHIFT_AGGREGATE_TOKEN: file:/run/secrets/aggregate-token
  healthcheck: {test: [CMD, graphshift-ready], interval: 15s, timeout: 5s, start_period: 2m}

services:
  kafka:
    <<: *service
    image: apache/kafka:4.4.0
    ports: ["127.0.0.1:9092:9092"]
    volumes: ["kafka:/var/lib/kafka/data"]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: HOST://:9092,STACK://:19092,CONTROLLER://127.0.0.1:19093
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:9092,STACK://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:PLAINTEXT,STACK:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: STACK
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@127.0.0.1:19093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      # With no replica, only a flush makes an acknowledged write safe.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: 1
      # A monitor that was stopped for long must not read its input again: keep offsets for a century.
      KAFKA_OFFSETS_RETENTION_MINUTES: 52560000
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-cluster.sh, cluster-id, --bootstrap-server, "127.0.0.1:9092"]
      interval: 30s
      timeout: 20s
      start_period: 1m

  graphshift:
    <<: *graphshift
    environment:
      <<: *tokens
      GRAPHSHIFT_CONFIG: /etc/graphshift.yaml
    env_file: secrets/graphshift.env
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["graphshift:/data", "./graphshift.yaml:/etc/graphshift.yaml:ro"]
    depends_on:
      kafka: {condition: service_healthy}

  # It has a throw-away broker of its own, so nothing made up gets into the real topics.
  demo:
    <<: *graphshift
    profiles: [demo]
    command: [demo, --public-url, "http://127.0.0.1:8081"]
    ports: ["127.0.0.1:8081:8080"]
    networks:
      default: {aliases: [demo.graphshift.internal]}

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.2
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      # Imported history is old when it arrives, and the default of 15 days would delete it.
      - --storage.tsdb.retention.time=30y
      - --storage.tsdb.retention.size=20GB
      - --web.external-url=http://127.0.0.1:9090
    ports: ["127.0.0.1:9090:9090"]
    secrets: [aggregate-token]
    volumes:
      - prometheus:/prometheus
      - ./prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ../dashboards/rules.yml:/etc/prometheus/rules.yml:ro
    healthcheck: {test: [CMD, wget, -qO/dev/null, "http://127.0.0.1:9090/-/ready"], interval: 15s, start_period: 1m}

  alertmanager:
    <<: *service
    image: prom/alertmanager:v0.28.1
    command:
      - --config.file=/etc/alertmanager/alertmanager.yml
      - --storage.path=/alertmanager
      - --cluster.listen-address=
      - --web.external-url=http://127.0.0.1:9093
    ports: ["127.0.0.1:9093:9093"]
    volumes: ["alertmanager:/alertmanager", "./alertmanager.yml:/etc/alertmanager/alertmanager.yml:ro"]
    healthcheck: {test: [CMD, wget, -qO/dev/null, "http://127.0.0.1:9093/-/ready"], interval: 15s, start_period: 1m}

  grafana:
    <<: *service
    image: grafana/grafana:12.4.15
    ports: ["127.0.0.1:3000:3000"]
    secrets: [grafana-password]
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /run/secrets/grafana-password
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/dashboards/overview.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    volumes:
      - grafana:/var/lib/grafana
      - ./grafana/datasources:/etc/grafana/provisioning/datasources:ro
      - ./grafana/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ../dashboards:/etc/dashboards:ro
    healthcheck: {test: [CMD, wget, -qO/dev/null, "http://127.0.0.1:3000/api/health"], interval: 15s, start_period: 1m}

secrets:
  token: {file: secrets/token}
  aggregate-token: {file: secrets/aggregate-token}
  grafana-password: {file: secrets/grafana-password}

volumes:
  kafka:
  graphshift:
  prometheus:
  alertmanager:
  grafana:
