route:
  receiver: on-call
  group_by: [alertname, network, alert_id]
  repeat_interval: 24h
  routes:
    # graphshift sends these itself, as GraphshiftAlert, so the rule's would be a second page.
    - {receiver: nobody, matchers: [alertname=GraphshiftStructuralChange]}
    - {receiver: nobody, matchers: [job=graphshift-demo]}

receivers:
  # Add email_configs, pagerduty_configs or the like. Until then, alerts show only on Alertmanager's own page.
  - name: on-call
  - name: nobody

inhibit_rules:
  # A monitor that lags sees every network as silent and stuck.
  - source_matchers: [alertname=GraphshiftLagging]
    target_matchers: ['alertname=~"GraphshiftNoData|GraphshiftGroupSilent|GraphshiftWindowStuck"']
    equal: [job]
