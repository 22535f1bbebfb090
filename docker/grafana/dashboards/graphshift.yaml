apiVersion: 1
providers:
  - name: graphshift
    type: file
    folder: graphshift
    options: {path: /etc/dashboards}
