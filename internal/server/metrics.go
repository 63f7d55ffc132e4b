package server

import (
	"net/http"
	"strconv"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// metrics have no label that a client can choose, so their number is bounded.
type metrics struct {
	registry                 *prometheus.Registry
	requests, queries, loads *prometheus.CounterVec
	seconds                  *prometheus.HistogramVec
	drops                    prometheus.Counter
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	counters := func(name, help string, labels ...string) *prometheus.CounterVec {
		return add.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	return &metrics{
		registry: registry,
		requests: counters("walkmap_requests_total", "Requests by route and status code.", "route", "code"),
		queries:  counters("walkmap_queries_total", "Queries answered, singly or in batches.", "query"),
		loads:    counters("walkmap_map_loads_total", "Attempts to load a map.", "result"),
		drops: counters("walkmap_map_drops_total",
			"Maps dropped to stay within the memory budget.").WithLabelValues(),
		seconds: add.NewHistogramVec(prometheus.HistogramOpts{Name: "walkmap_request_duration_seconds",
			Help: "Time from a request's header to its answer.", Buckets: prometheus.ExponentialBuckets(0.0001, 4, 10)},
			[]string{"route"}),
	}
}

// observe adds the figures that are read when they are asked for.
func (m *metrics) observe(maps *library, g *gate) {
	gauge := func(name, help string, read func() float64) {
		promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
	}
	sum := func(name, help string, counts func(MapState) bool, each func(MapState) int64) {
		gauge(name, help, func() (total float64) {
			for _, state := range maps.states() {
				if counts(state) {
					total += float64(each(state))
				}
			}
			return total
		})
	}
	loaded, one := func(s MapState) bool { return s.Loaded }, func(MapState) int64 { return 1 }
	sum("walkmap_maps_loaded", "Maps in memory.", loaded, one)
	sum("walkmap_maps_broken", "Maps whose last load failed.", func(s MapState) bool { return s.Error != "" }, one)
	sum("walkmap_maps_bytes", "Estimated memory of the loaded maps.", loaded, func(s MapState) int64 { return s.Bytes })
	gauge("walkmap_requests_present", "Requests that are waiting or being worked on.", func() float64 {
		return float64(g.present.used.Load())
	})
	gauge("walkmap_requests_working", "Requests that are being worked on.", func() float64 {
		return float64(len(g.working))
	})
}

func (m *metrics) requestsOf(route string, status int) prometheus.Counter {
	return m.requests.WithLabelValues(route, strconv.Itoa(status))
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}
