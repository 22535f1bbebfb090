# Run with: promtool test rules dashboards/rules.test.yml
rule_files: [rules.yml]
evaluation_interval: 5m

tests:
  - name: a change that is news fires with its sentence and link, through a rebalance, until it has passed
    interval: 5m
    input_series:
      - series: graphshift_alert_active{job="graphshift", network="ward \"3\"", window="2024-02-05T00:00:00Z", kind="merge", severity="critical"}
        values: _ 1 stale 1 stale
      - series: graphshift_alert_window_start_timestamp_seconds{job="graphshift", network="ward \"3\"", window="2024-02-05T00:00:00Z", kind="merge", summary="Two groups now mix as one."}
        values: 1707091200x8
      - series: graphshift_alert_window_start_timestamp_seconds{job="graphshift", network="ward \"3\"", window="2024-02-05T00:00:00Z", kind="limit", summary="A limit was exceeded."}
        values: 1707091200x8
      - series: graphshift_window_alert{job="graphshift", network="replayed"}
        values: 1x8
      - series: graphshift_page_info{job="graphshift", url="https://graphshift.example"}
        values: 1x8
    alert_rule_test:
      - {eval_time: 0m, alertname: GraphshiftStructuralChange}
      - eval_time: 10m
        alertname: GraphshiftStructuralChange
        exp_alerts:
          - exp_labels: {job: graphshift, network: ward "3", window: "2024-02-05T00:00:00Z", kind: merge, severity: critical}
            exp_annotations:
              summary: Two groups now mix as one.
              link: https://graphshift.example/#/networks/ward%20%223%22/windows/2024-02-05T00:00:00Z
              runbook: docs/runbook.md#graphshiftstructuralchange
      - {eval_time: 30m, alertname: GraphshiftStructuralChange}

  - name: silence fires in hours that were busy the day before, not at night, and never for a replay
    interval: 5m
    input_series:
      # Events for eight hours on the first day, and for two on the second.
      - series: graphshift_last_event_timestamp_seconds{job="graphshift", network="school"}
        values: 0+300x96 28800x190 86400+300x24 93600x1200
      - series: graphshift_network_live{job="graphshift", network="school"}
        values: 1x1500
      - series: graphshift_last_event_timestamp_seconds{job="graphshift", network="replayed"}
        values: 0x1500
      - series: graphshift_network_live{job="graphshift", network="replayed"}
        values: 0x1500
    alert_rule_test:
      - {eval_time: 16h, alertname: GraphshiftNoData}
      - {eval_time: 27h, alertname: GraphshiftNoData}
      - eval_time: 28h
        alertname: GraphshiftNoData
        exp_alerts: &no-data
          - exp_labels: {job: graphshift, network: school, severity: critical}
            exp_annotations:
              summary: school has sent no events for over an hour, at a time when it usually does.
              runbook: docs/runbook.md#graphshiftnodata
      - {eval_time: 40h, alertname: GraphshiftNoData}
      - {eval_time: 123h, alertname: GraphshiftNoData, exp_alerts: *no-data}

  - name: a week before counts for more than a day before, so a weekend is no outage and a Monday is
    interval: 5m
    input_series:
      # Both are silent from hour 168. The one was so a week before, the other a day before.
      - series: graphshift_last_event_timestamp_seconds{job="graphshift", network="saturday"}
        values: 0x287 86400+300x1728 604800x40
      - series: graphshift_last_event_timestamp_seconds{job="graphshift", network="school"}
        values: 0+300x1728 518400x330
      - series: graphshift_network_live{job="graphshift", network="saturday"}
        values: 1x2060
      - series: graphshift_network_live{job="graphshift", network="school"}
        values: 1x2060
    alert_rule_test:
      - {eval_time: 170h, alertname: GraphshiftNoData, exp_alerts: *no-data}

  - name: a group that falls silent among busy ones fires, unless it did so the day before, or all are silent
    interval: 5m
    input_series:
      - series: graphshift_last_event_timestamp_seconds{job="graphshift", network="ward"}
        values: 0+300x360 108000x40
      - series: graphshift_group_last_event_timestamp_seconds{job="graphshift", network="ward", attribute="role", group="nurse"}
        values: 0+300x312 93600x90
      - series: graphshift_group_last_event_timestamp_seconds{job="graphshift", network="ward", attribute="role", group="office"}
        values: 0+300x24 7200x262 86400+300x24 93600x90
      - series: graphshift_group_last_event_timestamp_seconds{job="graphshift", network="ward", attribute="role", group="patient"}
        values: 0+300x360 108000x40
    alert_rule_test:
      - {eval_time: 27h, alertname: GraphshiftGroupSilent}
      - eval_time: 28h
        alertname: GraphshiftGroupSilent
        exp_alerts:
          - exp_labels: {job: graphshift, network: ward, attribute: role, group: nurse, severity: warning}
            exp_annotations:
              summary: In ward, role nurse has had no contacts for over an hour, while others do.
              runbook: docs/runbook.md#graphshiftgroupsilent
      - {eval_time: 33h, alertname: GraphshiftGroupSilent}

  - name: a window is stuck if it is due and nothing is being analysed
    interval: 5m
    input_series:
      - {series: 'graphshift_waiting{job="graphshift", network="stuck", reason="failure"}', values: 1x12}
      - {series: 'graphshift_analysis_windows_total{job="graphshift", network="stuck"}', values: 7x12}
      - {series: 'graphshift_waiting{job="graphshift", network="replaying", reason="analysis"}', values: 1x12}
      - {series: 'graphshift_analysis_windows_total{job="graphshift", network="replaying"}', values: 0+50x12}
      - {series: 'graphshift_waiting{job="graphshift", network="midday", reason="window_end"}', values: 1x12}
    alert_rule_test:
      - {eval_time: 25m, alertname: GraphshiftWindowStuck}
      - eval_time: 45m
        alertname: GraphshiftWindowStuck
        exp_alerts:
          - exp_labels: {job: graphshift, network: stuck, severity: warning}
            exp_annotations:
              summary: A report of stuck has been due for half an hour.
              runbook: docs/runbook.md#graphshiftwindowstuck

  - name: a window that is too large fires at once, and not again as stuck
    interval: 5m
    input_series:
      - {series: 'graphshift_waiting{job="graphshift", network="city", reason="too_large"}', values: 0 1x12}
    alert_rule_test:
      - {eval_time: 4m, alertname: GraphshiftWindowTooLarge}
      - eval_time: 6m
        alertname: GraphshiftWindowTooLarge
        exp_alerts:
          - exp_labels: {job: graphshift, network: city, severity: critical}
            exp_annotations:
              summary: A window of city is too large for the heap, and was not analysed.
              runbook: docs/runbook.md#graphshiftwindowtoolarge
      - {eval_time: 55m, alertname: GraphshiftWindowStuck}

  - name: rejects fire from one in a hundred, and also when they name no network
    interval: 5m
    input_series:
      - {series: 'graphshift_events_received_total{job="graphshift", network="ward"}', values: 0+10000x12}
      - {series: 'graphshift_events_rejected_total{job="graphshift", network="ward", reason="late"}', values: 0+200x12}
      - {series: 'graphshift_events_rejected_total{job="graphshift", network="ward", reason="future"}', values: 0+50x12}
      - {series: 'graphshift_events_received_total{job="graphshift"}', values: 0+5x12}
      - {series: 'graphshift_events_rejected_total{job="graphshift", reason="malformed"}', values: 0+5x12}
    alert_rule_test:
      - eval_time: 45m
        alertname: GraphshiftEventsRejected
        exp_alerts:
          - exp_labels: {job: graphshift, network: ward, reason: late, severity: warning}
            exp_annotations:
              summary: Events of ward are being rejected as late.
              runbook: docs/runbook.md#graphshifteventsrejected
          - exp_labels: {job: graphshift, reason: malformed, severity: warning}
            exp_annotations:
              summary: Events are being rejected as malformed.
              runbook: docs/runbook.md#graphshifteventsrejected

  - name: lag fires when the input has not been read to its end for long, since the start or since the last time
    interval: 5m
    input_series:
      - {series: 'graphshift_input_drained_timestamp_seconds{job="graphshift"}', values: 0x4 1500+300x6 3300x6}
      - {series: 'process_start_time_seconds{job="graphshift"}', values: 0x18}
      - {series: 'process_start_time_seconds{job="other"}', values: 0x18}
    alert_rule_test:
      - eval_time: 20m
        alertname: GraphshiftLagging
        exp_alerts: &lagging
          - exp_labels: {job: graphshift, severity: warning}
            exp_annotations:
              summary: graphshift is 20m 0s behind its input.
              runbook: docs/runbook.md#graphshiftlagging
      - {eval_time: 50m, alertname: GraphshiftLagging}
      - {eval_time: 75m, alertname: GraphshiftLagging, exp_alerts: *lagging}

  - name: an instance is down if it cannot be scraped or does not process, but not while it restarts
    interval: 5m
    input_series:
      - {series: 'up{job="graphshift", instance="a"}', values: 1 0 1 0 0 1 1 1}
      - {series: 'graphshift_ready{job="graphshift", instance="a"}', values: 1 stale 1 stale stale 1 0 0}
    alert_rule_test:
      - {eval_time: 5m, alertname: GraphshiftInstanceDown}
      - eval_time: 20m
        alertname: GraphshiftInstanceDown
        exp_alerts: &down
          - exp_labels: {job: graphshift, instance: a, severity: critical}
            exp_annotations:
              summary: graphshift at a is down, or is not processing.
              runbook: docs/runbook.md#graphshiftinstancedown
      - {eval_time: 25m, alertname: GraphshiftInstanceDown}
      - {eval_time: 35m, alertname: GraphshiftInstanceDown, exp_alerts: *down}
      - eval_time: 55m
        alertname: GraphshiftInstanceDown
        exp_alerts:
          - exp_labels: {job: graphshift, severity: critical}
            exp_annotations:
              summary: graphshift is down, or is not processing.
              runbook: docs/runbook.md#graphshiftinstancedown

  - name: notifications fail if one has waited for ten minutes, or was given up
    interval: 5m
    input_series:
      - {series: 'graphshift_notifications_waiting_seconds{job="graphshift", receiver="slack"}', values: 0 300 600 900 0 0 0}
      - {series: 'graphshift_notifications_dropped_total{job="graphshift", receiver="slack"}', values: 0x5 1}
    alert_rule_test:
      - {eval_time: 10m, alertname: GraphshiftNotificationsFailing}
      - eval_time: 15m
        alertname: GraphshiftNotificationsFailing
        exp_alerts: &failing
          - exp_labels: {job: graphshift, receiver: slack, severity: critical}
            exp_annotations:
              summary: Notifications are not reaching slack.
              runbook: docs/runbook.md#graphshiftnotificationsfailing
      - {eval_time: 25m, alertname: GraphshiftNotificationsFailing}
      - {eval_time: 30m, alertname: GraphshiftNotificationsFailing, exp_alerts: *failing}
