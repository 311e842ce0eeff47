ko.applyBindings({ finishes: ["Nero", "Ruggine"], finish: ko.observable() });
