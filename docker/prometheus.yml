global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [rules.yml]

alerting:
  alertmanagers:
    - static_configs: [{targets: ["alertmanager:9093"]}]

scrape_configs:
  - job_name: graphshift
    authorization: {credentials_file: /run/secrets/aggregate-token}
    static_configs: [{targets: ["graphshift:8080"]}]

  # Found by name, so that it is no target, rather than a dead one, while the demo profile is off.
  - job_name: graphshift-demo
    authorization: {credentials_file: /run/secrets/aggregate-token}
    dns_sd_configs: [{names: [demo.graphshift.internal], type: A, port: 8080}]
