# Prometheus rules for graphshift. docs/runbook.md says what to do about each alert.
groups:
  - name: graphshift-networks
    rules:
      # Nights and weekends are silent too, so the alerts below compare these with the same time a week before or, in
      # the first week, a day before.
      - record: network:graphshift_silent:bool
        expr: |
          time() - max by (job, network) (graphshift_last_event_timestamp_seconds and graphshift_network_live == 1)
            > bool 3600
      - record: group:graphshift_silent:bool
        expr: |
          time() - max by (job, network, attribute, group) (
            graphshift_group_last_event_timestamp_seconds or 0 * graphshift_today_group_nodes
          ) > bool 3600

      - alert: GraphshiftStructuralChange
        expr: max by (job, network, window, kind, severity) (graphshift_alert_active)
        # A network has no series while it moves between instances.
        keep_firing_for: 5m
        annotations:
          summary: >-
            {{ with printf "graphshift_alert_window_start_timestamp_seconds{network=%q,window=%q,kind=%q}"
            $labels.network $labels.window $labels.kind | query }}{{ . | first | label "summary" }}{{ end }}
          link: >-
            {{ with printf "graphshift_page_info{job=%q}" $labels.job | query }}{{ . | first | label "url" }}{{
            end }}/#/networks/{{ $labels.network | urlquery | reReplaceAll "[+]" "%20" }}/windows/{{ $labels.window }}
          runbook: docs/runbook.md#graphshiftstructuralchange

      - alert: GraphshiftNoData
        expr: |
          (
            network:graphshift_silent:bool == 1
            and (network:graphshift_silent:bool offset 1w or network:graphshift_silent:bool offset 1d) == 0
          )
          or time() - max by (job, network) (graphshift_last_event_timestamp_seconds and graphshift_network_live == 1)
            > 4 * 86400
        for: 30m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.network }} has sent no events for over an hour, at a time when it usually does."
          runbook: docs/runbook.md#graphshiftnodata

      - alert: GraphshiftGroupSilent
        expr: |
          group:graphshift_silent:bool == 1
          and on (job, network) time() - graphshift_last_event_timestamp_seconds < 900
          unless (group:graphshift_silent:bool offset 1w or group:graphshift_silent:bool offset 1d) == 1
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: >-
            In {{ $labels.network }}, {{ $labels.attribute }} {{ $labels.group }} has had no contacts for over an hour,
            while others do.
          runbook: docs/runbook.md#graphshiftgroupsilent

      - alert: GraphshiftWindowStuck
        expr: |
          max by (job, network) (graphshift_waiting{reason!~"nothing|window_end|too_large"}) == 1
          unless on (job, network) increase(graphshift_analysis_windows_total[10m]) > 0
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: "A report of {{ $labels.network }} has been due for half an hour."
          runbook: docs/runbook.md#graphshiftwindowstuck

      - alert: GraphshiftWindowTooLarge
        expr: max by (job, network) (graphshift_waiting{reason="too_large"}) == 1
        labels:
          severity: critical
        annotations:
          summary: "A window of {{ $labels.network }} is too large for the heap, and was not analysed."
          runbook: docs/runbook.md#graphshiftwindowtoolarge

      - alert: GraphshiftEventsRejected
        expr: |
          sum by (job, network, reason) (increase(graphshift_events_rejected_total[30m])) >= 10
          > on (job, network) group_left ()
            0.01 * sum by (job, network) (increase(graphshift_events_received_total[30m]))
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: >-
            Events{{ with $labels.network }} of {{ . }}{{ end }} are being rejected as {{ $labels.reason }}.
          runbook: docs/runbook.md#graphshifteventsrejected

  - name: graphshift-service
    rules:
      - alert: GraphshiftLagging
        # Until the input has been read to its end once, the lag counts from the start of the process.
        expr: |
          max by (job) (
            time() - (
              graphshift_input_drained_timestamp_seconds > 0
              or (process_start_time_seconds and graphshift_input_drained_timestamp_seconds)
            )
          ) > 300
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "graphshift is {{ $value | humanizeDuration }} behind its input."
          runbook: docs/runbook.md#graphshiftlagging

      - alert: GraphshiftInstanceDown
        expr: up{job="graphshift"} == 0 or graphshift_ready == 0 or absent(up{job="graphshift"})
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "graphshift{{ with $labels.instance }} at {{ . }}{{ end }} is down, or is not processing."
          runbook: docs/runbook.md#graphshiftinstancedown

      - alert: GraphshiftNotificationsFailing
        expr: |
          max by (job, receiver) (graphshift_notifications_waiting_seconds) > 600
          or sum by (job, receiver) (increase(graphshift_notifications_dropped_total[1h])) > 0
        labels:
          severity: critical
        annotations:
          summary: "Notifications are not reaching {{ $labels.receiver }}."
          runbook: docs/runbook.md#graphshiftnotificationsfailing
