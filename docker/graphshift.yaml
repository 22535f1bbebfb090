# Any option of graphshift can go here. Set the zone before the first events are sent.
zone: UTC

bootstrap-servers: kafka:19092
alertmanager: http://alertmanager:9093
public-url: http://127.0.0.1:8080
dashboards-url: http://127.0.0.1:3000
