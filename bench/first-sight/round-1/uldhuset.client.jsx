import "@picocss/pico/css/pico.min.css";
import "@hotwired/turbo";
