import "bulma/css/bulma.min.css";
import "htmx.org";
